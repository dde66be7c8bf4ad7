package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
)

// Arguments are those of one call, counted from 1. An adaptor converts them from the script's values.
// A method that is asked for the wrong type panics with the error for that, unless it says otherwise.
type Arguments interface {
	// FunctionName is the name of the function that was called.
	FunctionName() string
	Count() int
	// Written is how many arguments the call spells out, or 0 if that is not known.
	Written() int
	// Has reports whether an argument was given, and is not nil.
	Has(i int) bool
	// Wrong is the error for an argument that is not what is wanted, such as "a number".
	Wrong(i int, want string) *fault.Error

	// Truth is false for nil and false, and true for all else.
	Truth(i int) bool
	// Number is a number, or a string that spells one. Each conversion of a string is charged.
	Number(i int) float64
	// Whole is a Number without a fraction.
	Whole(i int) int
	// Unit is -1, 0 or 1.
	Unit(i int) int
	// String is a string, or a number as one.
	String(i int) string
	// Text is any value, as print shows it.
	Text(i int) string
	// Cell is a column and a row, which are the arguments i and i+1.
	Cell(i int) engine.Point
	// Place is a handle, or a table with x and y.
	Place(i int) engine.Point
	// Target is a Place, or else nil, false or a dead handle.
	Target(i int) Target
	Table(i int) Table

	// Action reports false if the argument is no action.
	Action(i int) (engine.Action, bool)
	// Thing is nil if the argument is no handle.
	Thing(i int) *Thing
	// Scalar is a boolean, a number or a string, unconverted. For anything else it is the nil value.
	Scalar(i int) data.Value
	// Value is an argument of any type.
	Value(i int) Value
}

// Results takes the values that go to a script, one for each call of a method. An adaptor converts them, and charges
// for what it has to make. A nil monster or item becomes nil.
type Results interface {
	Nil()
	Boolean(bool)
	Integer(int)
	Number(float64)
	String(string)
	// Name is one of a few strings that come up again and again. It is not charged.
	Name(string)
	// NeedsReason is false if nothing would look at the reason of a Refusal.
	NeedsReason() bool
	// Refusal is two values: nil, and the reason.
	Refusal(reason string)
	Action(engine.Action)
	// Step is the Action of a move by one cell, or by none.
	Step(by engine.Point)
	Cell(engine.Point)
	Monster(*engine.Monster)
	Thing(Thing)
	ReadOnly(ReadOnly)
	Memory(Memory)

	Strings([]string)
	// Values is a list of the script's own values, none of which is nil.
	Values([]Value)
	Cells([]engine.Point)
	Monsters([]*engine.Monster)
	Items([]*engine.Item)
	DrawnCells([]canvas.Cell)
	KeyHints([]KeyHint)
	// Data is any plain data. The script may change a table in it, to no effect on anything else.
	Data(data.Value)
	Closure(Closure)
}

// Value is a script's value of any type: one that is assigned to a field, or that lies in a table.
type Value interface {
	IsNil() bool
	// Scalar is a boolean, a number or a string. For anything else it is the nil value.
	Scalar() data.Value
	// Table is nil if the value is no table.
	Table() Table
	// Thing is nil if the value is no handle.
	Thing() *Thing
	// Closure is nil if the value is no function of the script's own.
	Closure() Closure
	// Describe words the value for an error message.
	Describe() string
	// Data copies the value, which must be one that a memory could hold. name is what messages call its place.
	Data(name string) data.Value
	// StoreIn makes the value, which must be a table, the whole of a memory.
	StoreIn(Memory)
}

// Table is a script's table, without its metatable.
type Table interface {
	// Len is the length of its list.
	Len() int
	// Keys returns all its keys in order, as text. Each call is charged.
	Keys() []string
	Field(name string) Value
	// Index counts from 1.
	Index(i int) Value
}

// Closure is a function that a script has made. Only the adaptor that it came from can call it.
type Closure interface {
	// Place is the line on which it starts.
	Place() fault.Place
	// Keep is for the top level. It freezes all that the function can reach, so that the engine may call it.
	Keep()
}
