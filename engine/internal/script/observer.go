package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script/why"
)

// Observer is whoever watches the scripts at work. Nothing that it is told changes a run or its budgets.
type Observer struct {
	// Traced is the id of the monster whose thoughts go to Thought; 0 is nobody's.
	Traced  int
	Thought func(why.Thought)
	// Pause, if not nil, is told of each call of pause. who is 0 for the game.
	Pause func(who int, place fault.Place, note string)
	// Beep, if not nil, is told of each call of beep.
	Beep func()
	// Travel, if not nil, is told of each call of travel. The zero Point is no place.
	Travel func(engine.Point)
	// Time, if not nil, is called before each call into Lua, and what it returns after it.
	Time func(Callback) (stop func())
	// Poll, if not nil, is called about once for each millisecond of the scripts' work, with the function
	// that is doing it. If it returns true, that function ends with an error.
	Poll func(running Callback) (stop bool)
	// RuleFailed, if not nil, is told of an action or an effect that the engine itself has called, and that has
	// ended in an error. One that fails inside another script's call counts as that script's error.
	RuleFailed func(RuleCall)
	// Mute drops what scripts print.
	Mute bool
}

// Callback is a script's function that the engine calls.
type Callback struct {
	File, Function string
	WhyInterpreted string // "" if it is compiled, with all that it calls
}

// RuleCall is a call of an action or an effect.
type RuleCall struct {
	Folder content.Folder // content.Actions or content.Effects
	Name   string
	Who    int // the id of the actor or the bearer
}

// Observe sets the observer for the calls that follow.
func (rt *Runtime) Observe(o Observer) {
	rt.observer = o
	rt.env.Pause = o.Pause
	rt.env.Beep = o.Beep
	rt.env.Travel = o.Travel
}
