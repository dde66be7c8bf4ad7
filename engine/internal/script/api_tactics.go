package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/state"
)

const tacticOn = "target: Place?, who?: Monster"

func tacticFunctions() section {
	tactic := func(name, params, doc string) signature {
		return signature{name: name, params: params, returns: "Action?, string?", doc: doc}
	}
	return section{"Tactics", "A tactic returns an action that is legal now, or else `nil` and a reason. Its target may be nil or dead. So `a or b or c` tries each in turn.", []*function{
		{
			signature: tactic("attack", tacticOn, "Strikes at a neighbour, or shoots within the race's `range`. A cell stands for whoever else is there, or else its wall, or else its top item."),
			example:   "print(attack(player)) --> nil\t3 cells away\nreturn attack({x = 6, y = 2})",
			run: aimed(func(s *script, c sandbox.Call, m *engine.Monster, p engine.Point) (engine.Action, engine.Reason) {
				a := engine.AttackCell(p)
				if h, ok := asHandle(c.Get(1)); ok {
					a = engine.Attack(h.id)
				}
				return a, s.w.Check(m, a)
			}),
		},
		{
			signature: tactic("toward", tacticOn, "One SGN step at the target. It does not go round anything."),
			example:   "print(toward(player)) --> the action step(-1, 0)\nprint(toward({x = 9, y = 2})) --> nil\tblocked by wall",
			run: aimed(func(s *script, _ sandbox.Call, m *engine.Monster, p engine.Point) (engine.Action, engine.Reason) {
				return s.w.Toward(m, p)
			}),
		},
		{
			signature: tactic("path_to", tacticOn, "The next step on a shortest way to the target. It goes round monsters that stand still, and otherwise queues, by returning a wait. Next to a target that is reserved, it returns nil."),
			example:   "print(path_to({x = 8, y = 2})) --> the action step(0, 1)",
			run: aimed(func(s *script, _ sandbox.Call, m *engine.Monster, p engine.Point) (engine.Action, engine.Reason) {
				s.payForReshaping()
				return s.w.PathTo(m, p)
			}),
		},
		{
			signature: tactic("flee", "threat: Place?, who?: Monster", "A step toward real safety, past the threat if need be. It returns nil where nowhere is safer, and 40 cells away."),
			example:   "print(flee(player)) --> the action step(0, 1)",
			run: aimed(func(s *script, _ sandbox.Call, m *engine.Monster, p engine.Point) (engine.Action, engine.Reason) {
				return s.w.Flee(m, p)
			}),
		},
		{
			signature: tactic("track", "race?: string, who?: Monster", "A step along the scent trail of a race, by default the player's, to a fresher cell."),
			example:   "print(track()) --> nil\tno fresher scent nearby",
			literals:  literals{1: namesKind(anyRace)},
			run: func(s *script, c sandbox.Call) int {
				a, why := s.w.Track(s.actor(c, 2), s.quarry(c, 1))
				return s.tactic(c, a, why)
			},
		},
		{
			signature: tactic("wander", "who?: Monster", "One of the steps that are open, at random."),
			example:   "return toward(nearest_foe()) or wander()",
			run:       byChance((*engine.World).Wander),
		},
		{
			signature: tactic("breed", "who?: Monster", "Splits a monster whose race `breeds`. The child gets half of its hit points, and a cell that it could have stepped to."),
			example:   "print(breed()) --> nil\tits race does not breed",
			run:       byChance((*engine.World).Breed),
		},
	}}
}

// aimed makes a tactic that takes a target and who.
func aimed(choose func(*script, sandbox.Call, *engine.Monster, engine.Point) (engine.Action, engine.Reason)) func(*script, sandbox.Call) int {
	return func(s *script, c sandbox.Call) int {
		p, none := s.target(c, 1)
		if none != "" {
			return s.refuse(c, none)
		}
		a, why := choose(s, c, s.actor(c, 2), p)
		return s.tactic(c, a, why)
	}
}

// byChance makes a tactic that draws from the actor's stream.
func byChance(choose func(*engine.World, *engine.Monster) (engine.Action, engine.Reason)) func(*script, sandbox.Call) int {
	return func(s *script, c sandbox.Call) int {
		s.affect(c.Name())
		a, why := choose(s.w, s.actor(c, 1))
		return s.tactic(c, a, why)
	}
}

// quarry reads the optional race of a scent.
func (s *script) quarry(c sandbox.Call, i int) string {
	if !c.Has(i) {
		return engine.PlayerRace
	}
	return s.kindArgument(c, i, anyRace).Name
}

// payForReshaping charges a search for going over the map again, if this very call has changed the ways.
func (s *script) payForReshaping() {
	if s.reshaped != s.w.Inside(state.Access).Reshaped() {
		s.reshaped = s.w.Inside(state.Access).Reshaped()
		s.vm.Charge(s.w.Width() * s.w.Height() / 2)
	}
}
