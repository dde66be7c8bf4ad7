package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
)

// The types of parameters that are plain values. Those that serve one section alone are in that section's file.
var (
	// TruthArg is any value, as a condition.
	TruthArg = Input[bool]{newType("any"), func(_ *Context, args Arguments, i int) bool { return args.Truth(i) }}
	// NumberArg is any number.
	NumberArg = Input[float64]{newType("number"), func(_ *Context, args Arguments, i int) float64 {
		return args.Number(i)
	}}
	// UnitArg is -1, 0 or 1.
	UnitArg = Input[int]{newType("integer"), func(_ *Context, args Arguments, i int) int { return args.Unit(i) }}
	// CountArg is a whole number, 0 or more.
	CountArg = Input[int]{newType("integer"), readCount}
	// StringArg is a string, or a number as one.
	StringArg = Input[string]{stringType(), func(_ *Context, args Arguments, i int) string { return args.String(i) }}
	// TextArg is any value, as print shows it.
	TextArg = Input[string]{stringType(), func(_ *Context, args Arguments, i int) string { return args.Text(i) }}
)

func readCount(_ *Context, args Arguments, i int) int {
	n := args.Whole(i)
	if n < 0 {
		panic(args.Wrong(i, "0 or more"))
	}
	return n
}

// The types of parameters that are places. On a torus, a place beyond an edge stands for a cell of the map.
var (
	// CellArg is a column and a row, given apart.
	CellArg = Input[engine.Point]{newType("integer", "integer"), func(c *Context, args Arguments, i int) engine.Point {
		return c.Size().Wrap(args.Cell(i))
	}}
	// PlaceArg is a handle, or any table with x and y.
	PlaceArg = Input[engine.Point]{newType("Place"), func(c *Context, args Arguments, i int) engine.Point {
		return c.Size().Wrap(args.Place(i))
	}}
	// TargetArg is a place for which nil, false and the dead are no mistake.
	TargetArg = Input[Target]{newType("Place?"), readTarget}

	xy = CellArg.named("x", "y")
)

// Target is a place that may be missing.
type Target struct {
	At      engine.Point
	ID      int    // of the monster or the item, or 0 for a plain cell
	Missing string // why there is none: one of those below, or ""
}

func readTarget(c *Context, args Arguments, i int) Target {
	target := args.Target(i)
	if target.Missing == "" {
		target.At = c.Size().Wrap(target.At)
	}
	return target
}

// The reasons for which a Target is missing.
const (
	NoTarget   = "no target"
	DeadTarget = "the target is dead"
	AwayTarget = "the target is in another area"
)

// The types of parameters that are monsters and items.
var (
	// MonsterArg is a monster or the player, alive.
	MonsterArg = Input[*engine.Monster]{newType("Monster"), readMonster}
	// SubjectArg is whom a question is about: by default the running monster, or in a game the player.
	SubjectArg = Input[*engine.Monster]{newType("Monster"), readSubject}
	// ActorArg is SubjectArg for a tactic. That may draw from the monster's random stream, so a mind names no other.
	ActorArg = Input[*engine.Monster]{newType("Monster"), readActor}
	// WalkerArg is the race of a SubjectArg, or a plain walker if there is nobody to ask about.
	WalkerArg = Input[*engine.Race]{newType("Monster"), readWalker}
	// ThingArg is a monster or an item, which may be dead.
	ThingArg = Input[Thing]{newType("Monster|Item"), readThing}
	// LivingThingArg is a monster or an item that is in the world.
	LivingThingArg = Input[Thing]{newType("Monster|Item"), readLivingThing}

	// AnyMonsterArg is a monster that may be dead. It is nil for one that was gone before the call.
	AnyMonsterArg = Input[*engine.Monster]{newType("Monster"), readAnyMonster}

	// CulpritArg is AnyMonsterArg, but nil too for one that is in another area.
	CulpritArg = Input[*engine.Monster]{newType("Monster"), func(c *Context, args Arguments, i int) *engine.Monster {
		if thing := args.Thing(i); thing != nil && thing.Away != "" {
			return nil
		}
		return readAnyMonster(c, args, i)
	}}

	subject = SubjectArg.optional("who")
	actor   = ActorArg.optional("who")
)

func readThing(_ *Context, args Arguments, i int) Thing {
	thing := args.Thing(i)
	if thing == nil {
		panic(args.Wrong(i, "a monster"))
	}
	if thing.Away != "" {
		panic(thing.AwayError("cannot be given to " + args.FunctionName()))
	}
	return *thing
}

func readLivingThing(c *Context, args Arguments, i int) Thing {
	thing := readThing(c, args, i)
	if !thing.Alive() {
		panic(thing.DeadError("cannot be given to " + args.FunctionName()))
	}
	return thing
}

func readMonster(c *Context, args Arguments, i int) *engine.Monster {
	m := readLivingThing(c, args, i).Monster
	if m == nil {
		panic(args.Wrong(i, "a monster"))
	}
	return m
}

func readAnyMonster(c *Context, args Arguments, i int) *engine.Monster {
	thing := readThing(c, args, i)
	if thing.Item != nil {
		panic(args.Wrong(i, "a monster"))
	}
	return thing.Monster
}

// subjectOrNil returns nil in a game that names nobody and has no player.
func subjectOrNil(c *Context, args Arguments, i int) *engine.Monster {
	switch {
	case args.Has(i):
		return readMonster(c, args, i)
	case c.Me != nil:
		return c.Me
	}
	return c.World.Player()
}

func readSubject(c *Context, args Arguments, i int) *engine.Monster {
	m := subjectOrNil(c, args, i)
	if m == nil {
		panic(fault.Errorf("%s needs someone to ask about, and this map has no player", args.FunctionName()).
			Fix("Give a monster as its last argument."))
	}
	return m
}

func readActor(c *Context, args Arguments, i int) *engine.Monster {
	m := readSubject(c, args, i)
	if c.Role == Mind && m != c.Me {
		panic(fault.Errorf("a mind chooses actions for itself alone, and not for %v", m).
			Fix("Leave out the last argument of %s.", args.FunctionName()))
	}
	return m
}

var plainWalker = engine.NewRace("walker")

func readWalker(c *Context, args Arguments, i int) *engine.Race {
	if m := subjectOrNil(c, args, i); m != nil {
		return m.Race()
	}
	return plainWalker
}
