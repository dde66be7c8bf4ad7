package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/sandbox"
	"monsterm/engine/internal/text"
)

func actionFunctions() section {
	return section{"Actions", "An action does nothing until `think` or `key` returns it. Then the rules check it, and `me.last` tells how it went.", []*function{
		{
			signature: signature{name: "step", params: "dx: integer, dy: integer", returns: "Action",
				doc: "Moves to a neighbouring cell; `dx` and `dy` are each -1, 0 or 1. A refused step leaves the monster where it is. `step(0, 0)` waits."},
			example: "return step(sgn(player.x - me.x), sgn(player.y - me.y))",
			pure:    true,
			run: func(s *script, c sandbox.Call) int {
				return c.Return(s.actions[unit(c, 1)+1][unit(c, 2)+1])
			},
		},
		{
			signature: signature{name: "wait", params: "reason?: string", returns: "Action", doc: "Does nothing. The reason shows in `me.last.reason`."},
			example:   `return wait("lying low")`,
			pure:      true,
			run: func(s *script, c sandbox.Call) int {
				const longest = 100 // every monster keeps one
				note := ""
				if c.Has(1) {
					note = tame(text.Shorten(c.String(1), longest))
					s.vm.Charge(len(note))
				}
				return c.Return(s.action(engine.Wait(note)))
			},
		},
	}}
}

// unit reads one half of a step.
func unit(c sandbox.Call, i int) int {
	n, isNumber := c.Get(i).(lua.LNumber)
	if isNumber && (n == 0 || n == 1 || n == -1) {
		return int(n)
	}
	e := c.Wrong(i, "-1, 0 or 1")
	switch {
	case !isNumber && c.Get(i).Type() != lua.LTNil && c.Get(i).Type() != lua.LTString:
		panic(e.Fix("To step at a place: toward(place)"))
	case !isNumber:
		panic(e.Fix("A step needs two numbers: step(1, 0) goes right, and step(0, -1) up."))
	case math.Abs(float64(n)) > 1:
		panic(e.Fix("A step is one cell, counted from where the monster stands; sgn(n) keeps just the direction."))
	}
	panic(e.Fix("There are no parts of a cell; sgn(n) keeps just the direction, and a race's speed sets its pace."))
}

func tacticFunctions() section {
	return section{"Tactics", "A tactic returns an action that is legal now, or else `nil` and a reason. Its target may be nil or dead. So `a or b or c` tries each in turn.", []*function{
		{
			signature: signature{name: "toward", params: "target: Place?, who?: Monster", returns: "Action?, string?",
				doc: "One SGN step at the target. It does not go round anything."},
			example: "print(toward(player)) --> the action step(-1, 0)\nprint(toward({x = 9, y = 2})) --> nil\tblocked by wall",
			run: func(s *script, c sandbox.Call) int {
				p, none := s.target(c, 1)
				if none != "" {
					return s.refuse(c, none)
				}
				a, why := s.w.Toward(s.actor(c, 2), p)
				return s.tactic(c, a, why)
			},
		},
		{
			signature: signature{name: "wander", params: "who?: Monster", returns: "Action?, string?", doc: "One of the steps that are open, at random."},
			example:   "return toward(nearest_foe()) or wander()",
			run: func(s *script, c sandbox.Call) int {
				s.effects++
				a, why := s.w.Wander(s.actor(c, 1))
				return s.tactic(c, a, why)
			},
		},
	}}
}
