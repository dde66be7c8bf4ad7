package api

import "monsterm/engine"

// Proposal is a tactic's result: an action that is legal now, or else a reason.
type Proposal = Attempt[engine.Action]

func tacticFunctions() Section {
	const intro = "A tactic returns an action that is legal now, or else `nil` and a reason. " +
		"Its target may be nil or dead. So `a or b or c` tries each in turn."
	return Section{"Tactics", intro, []*Function{
		{
			Name: "attack",
			Doc: "Strikes at a neighbour, or shoots within the race's `range`. " +
				"A cell stands for whoever else is there, or else its wall, or else its top item.",
			Example: "print(attack(player)) --> nil\t3 cells away\nreturn attack({x = 6, y = 2})",
			Body: tacticOn("target", func(c *Context, target Target, who *engine.Monster) Proposal {
				action := engine.AttackCell(target.At)
				if target.ID != 0 {
					action = engine.Attack(target.ID)
				}
				return propose(action, c.World.Check(who, action))
			}),
		},
		{
			Name: "toward",
			Doc:  "One SGN step at the target. It does not go round anything.",
			Example: "print(toward(player)) --> the action step(-1, 0)\n" +
				"print(toward({x = 9, y = 2})) --> nil\tblocked by wall",
			Body: tacticOn("target", func(c *Context, target Target, who *engine.Monster) Proposal {
				return propose(c.World.Toward(who, target.At))
			}),
		},
		{
			Name: "path_to", Tracing: TracePath,
			Doc: "The next step on a shortest way to the target. It goes round monsters that stand still, and " +
				"otherwise queues, by returning a wait. Next to a target that is reserved, it returns nil.",
			Example: "print(path_to({x = 8, y = 2})) --> the action step(0, 1)",
			Body: tacticOn("target", func(c *Context, target Target, who *engine.Monster) Proposal {
				c.payForReshaping()
				return propose(c.World.PathTo(who, target.At))
			}),
		},
		{
			Name: "flee",
			Doc: "A step toward real safety, past the threat if need be. " +
				"It returns nil where nowhere is safer, and 40 cells away.",
			Example: "print(flee(player)) --> the action step(0, 1)",
			Body: tacticOn("threat", func(c *Context, threat Target, who *engine.Monster) Proposal {
				return propose(c.World.Flee(who, threat.At))
			}),
		},
		{
			Name: "track", Tracing: TraceScent,
			Doc:     "A step along the scent trail of a race, by default the player's, to a fresher cell.",
			Example: "print(track()) --> nil\tno fresher scent nearby",
			Body: func2LastFirst(scentRace, actor, TacticResult,
				func(c *Context, race string, who *engine.Monster) Proposal {
					return propose(c.World.Track(who, race))
				}),
		},
		{
			Name: "wander", Changes: true, // It draws a random number.
			Doc:     "One of the steps that are open, at random.",
			Example: "return toward(nearest_foe()) or wander()",
			Body: func1(actor, TacticResult, func(c *Context, who *engine.Monster) Proposal {
				return propose(c.World.Wander(who))
			}),
		},
		{
			Name: "breed", Changes: true, // It draws a random number.
			Doc: "Splits a monster whose race `breeds`. " +
				"The child gets half of its hit points, and a cell that it could have stepped to.",
			Example: "print(breed()) --> nil\tits race does not breed",
			Body: func1(actor, TacticResult, func(c *Context, who *engine.Monster) Proposal {
				return propose(c.World.Breed(who))
			}),
		},
		{
			Name: "act", Newer: true,
			Doc: "One of [your own actions](writing-rules.md), which the race must list in `actions`. " +
				"The arguments are what a memory can hold; if one is nil or dead, or `check` refuses, " +
				"it returns nil. In `key` it is for the player. " +
				"Elsewhere in a game nothing is checked until `do_action`.",
			Example: "print(act(\"heal\", player)) --> nil\tits race lacks the action 'heal'",
			Body:    func2(ActionNameArg.named("name"), ActionArgs.named(restName), TacticResult, act),
		},
	}}
}

// tacticOn makes a tactic that takes a target and who. choose is asked only if the target is there.
func tacticOn(targetName string, choose func(*Context, Target, *engine.Monster) Proposal) Body {
	return func2OnTarget(TargetArg.named(targetName), actor, TacticResult,
		func(c *Context, target Target, who *engine.Monster) Proposal {
			if target.Missing != "" {
				return Proposal{Refusal: target.Missing}
			}
			return choose(c, target, who)
		})
}

func propose(action engine.Action, reason engine.Reason) Proposal {
	return Proposal{Value: action, Reason: reason}
}
