package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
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
					note = sanitize(text.Shorten(c.String(1), longest))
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
