package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
)

// The types of results and fields. Those that serve one section alone are in that section's file.
var (
	BooleanResult = Output[bool]{newType("boolean"), Results.Boolean}
	IntegerResult = Output[int]{newType("integer"), Results.Integer}
	NumberResult  = Output[float64]{newType("number"), Results.Number}
	StringResult  = Output[string]{newType("string"), Results.String}
	StringsResult = Output[[]string]{newType("string[]"), Results.Strings}
	// NameResult is one of a few strings, such as a race's name, and is not charged.
	NameResult = Output[string]{newType("string"), Results.Name}

	CellResult  = Output[engine.Point]{newType("Cell"), Results.Cell}
	CellsResult = Output[[]engine.Point]{newType("Cell[]"), Results.Cells}

	MonsterResult  = Output[*engine.Monster]{newType("Monster?"), Results.Monster}
	MonstersResult = Output[[]*engine.Monster]{newType("Monster[]"), Results.Monsters}
	ItemResult     = Output[*engine.Item]{newType("Item?"), writeItem}
	ItemsResult    = Output[[]*engine.Item]{newType("Item[]"), Results.Items}
	ThingResult    = Output[Thing]{newType("Monster|Item|nil"), Results.Thing}

	ActionResult = Output[engine.Action]{actionType("Action"), Results.Action}
	StepResult   = Output[engine.Point]{ActionResult.Type, Results.Step}
	TacticResult = attemptOutput(actionType("Action?", "string?"), Results.Action)
)

func writeItem(results Results, it *engine.Item) { results.Thing(ItemThing(it)) }

// ReadOnly is plain data that a script may read and not change.
type ReadOnly struct {
	Table  data.Table
	Name   string // in messages
	Remedy string // for a script that tries to change it
}

// Attempt is a value, or else the reason why there is none. A script then gets nil and the reason.
type Attempt[T any] struct {
	Value   T
	Refusal string
	Reason  engine.Reason // stands in for Refusal, and becomes words only if those are needed
}

// attempt is an Attempt from what the engine returns.
func attempt[T any](value T, err error) Attempt[T] {
	if err != nil {
		return Attempt[T]{Refusal: err.Error()}
	}
	return Attempt[T]{Value: value}
}

func attemptOutput[T any](t *Type, write func(Results, T)) Output[Attempt[T]] {
	return Output[Attempt[T]]{t, func(results Results, a Attempt[T]) {
		switch {
		case a.Refusal != "":
			results.Refusal(a.Refusal)
		case !a.Reason.Refused():
			write(results, a.Value)
		case results.NeedsReason():
			results.Refusal(a.Reason.String())
		default:
			results.Nil()
		}
	}}
}

func writeError(results Results, err error) {
	if results.NeedsReason() {
		results.Refusal(err.Error())
	} else {
		results.Nil()
	}
}
