package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/text"
)

func actionFunctions() Section {
	const intro = "An action does nothing until `think` or `key` returns it. " +
		"Then the rules check it, and `me.last` tells how it went."
	return Section{"Actions", intro, []*Function{
		{
			Name: "step", Pure: true,
			Doc: "Moves to a neighbouring cell; `dx` and `dy` are each -1, 0 or 1. " +
				"A refused step leaves the monster where it is. `step(0, 0)` waits.",
			Example: "return step(sgn(player.x - me.x), sgn(player.y - me.y))",
			Body: func2(UnitArg.named("dx"), UnitArg.named("dy"), StepResult,
				func(_ *Context, dx, dy int) engine.Point { return engine.Point{X: dx, Y: dy} }),
		},
		{
			Name: "wait", Pure: true,
			Doc:     "Does nothing. The reason shows in `me.last.reason`.",
			Example: `return wait("lying low")`,
			Body: func1(StringArg.orElse("reason", ""), ActionResult, func(c *Context, reason string) engine.Action {
				const longest = 100 // Every monster keeps its latest reason.
				if reason != "" {
					reason = Sanitize(text.Shorten(reason, longest))
					c.Charge(len(reason))
				}
				return engine.Wait(reason)
			}),
		},
	}}
}
