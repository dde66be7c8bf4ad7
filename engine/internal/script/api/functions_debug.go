package api

import (
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/canvas"
)

func debugFunctions() Section {
	const intro = "These speak to [the inspector](debugging.md) and [the lab](lab.md), and change nothing in a run."
	return Section{"Debugging", intro, []*Function{
		{
			Name: "mark",
			Doc: "Marks a cell while the monster is being inspected, or in a game's `draw` always: " +
				"with `*` in light magenta on the cell's own background, unless told otherwise. " +
				"A nil or dead place marks nothing.",
			Example: "for _, cell in ipairs(line(me, player)) do\n  mark(cell, \"+\", \"yellow\")\nend",
			Body: proc4(
				TargetArg.named("place"),
				CharArg.orElse("char", '*'),
				ColorArg.orElse("color", engine.LightMagenta),
				BackgroundArg.ifWritten("background"),
				mark),
		},
		{
			Name: "measure",
			Doc: "Notes a value for a column of a sweep, and for `run --format json`. " +
				"The last one of each name stands.",
			Example: `measure("gap", distance(me, player))`,
			Body:    proc2(MeasureNameArg.named("name"), MeasureValueArg.named("value"), measure),
		},
		{
			Name: "pause",
			Doc: "Pauses `play` at the end of this turn, and opens the inspector on the monster. " +
				"Without a screen it does nothing.",
			Example: "if me.hp < 2 then\n  pause(\"nearly dead\")\nend",
			Body:    proc1(StringArg.orElse("note", ""), pause),
		},
	}}
}

// The types of the parameters of mark and measure.
var (
	CharArg       = checkedString("one character", oneCharacter)
	BackgroundArg = Input[*engine.Color]{ColorArg.Type, func(c *Context, args Arguments, i int) *engine.Color {
		return new(readColor(c, args, i))
	}}
	MeasureNameArg  = checkedString("a short name on one line", measureName)
	MeasureValueArg = Input[data.Value]{newType("number|boolean|string"), readMeasureValue}
)

// checkedString makes a type for the strings that convert accepts. want words which those are.
func checkedString[T any](want string, convert func(string) (T, bool)) Input[T] {
	review := func(_ *Context, literal Literal) *fault.Error {
		if _, ok := convert(literal.Value.Text()); literal.isString() && !ok {
			return literal.Wrong(want)
		}
		return nil
	}
	read := func(_ *Context, args Arguments, i int) T {
		value, ok := convert(args.String(i))
		if !ok {
			panic(args.Wrong(i, want))
		}
		return value
	}
	return Input[T]{stringType().reviewedBy(review), read}
}

// oneCharacter accepts a string that takes up one cell of the screen.
func oneCharacter(s string) (rune, bool) {
	chars := text.Cells(text.Shorten(s, 8))
	if len(chars) != 1 {
		return 0, false
	}
	return chars[0], true
}

func measureName(name string) (string, bool) {
	const longest = 60
	if name == "" || len(name) > longest {
		return "", false
	}
	return name, strings.TrimSpace(text.Safe(name)) == name && !strings.ContainsAny(name, "\t\n")
}

func readMeasureValue(_ *Context, args Arguments, i int) data.Value {
	const longest = 200
	value := args.Scalar(i)
	if value.Kind() == data.KindString {
		return data.String(Sanitize(text.Shorten(value.Text(), longest)))
	}
	if value.Kind() != data.KindBool && !isFinite(value) {
		panic(args.Wrong(i, "a finite number, a boolean or a string"))
	}
	return value
}

func mark(c *Context, place Target, char rune, color engine.Color, background *engine.Color) {
	c.Allocate(64)
	if place.Missing != "" {
		return
	}
	cell := canvas.Cell{At: place.At, Char: char, Fore: color}
	if background != nil {
		cell.Back, cell.HasBack = *background, true
	}
	if c.Thought != nil {
		c.Thought.Marks = append(c.Thought.Marks, cell)
	} else if c.Canvas != nil {
		c.Canvas.Marks = append(c.Canvas.Marks, cell)
	}
}

func measure(c *Context, name string, value data.Value) {
	const mostNames = 100
	c.noteChange("measure")
	c.Charge(20)
	c.World.Measure(strings.Clone(name), value)
	if c.World.Measures().Count() > mostNames {
		panic(fault.Errorf("there are more than %d measures", mostNames).
			Fix("Each name is a column, so keep to a few."))
	}
}

func pause(c *Context, note string) {
	c.Charge(50)
	if c.Pause == nil || c.Canvas != nil {
		return
	}
	who := 0
	if c.Me != nil {
		who = c.Me.ID()
	}
	c.Pause(who, c.Place(), Sanitize(text.Shorten(note, 100)))
}
