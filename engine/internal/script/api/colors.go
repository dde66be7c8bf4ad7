package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content/kinds"
)

// ColorArg is one of QBasic's colours, by its number or its name.
var ColorArg = Input[engine.Color]{newType("integer|string").reviewedBy(reviewColor), readColor}

// MessageColorArg is a colour by its usual name. Any other value is likely to be meant as more of the message.
var MessageColorArg = Input[string]{ColorArg.Type, func(c *Context, args Arguments, i int) string {
	if value := args.Scalar(i); value.Kind() != data.KindString && !isColorNumber(value) {
		panic(args.Wrong(i, wantColor).Fix(joinText))
	}
	return readColor(c, args, i).String()
}}

const wantColor = "a colour: 0 to 15, or its name"

func readColor(c *Context, args Arguments, i int) engine.Color {
	value := args.Scalar(i)
	if isColorNumber(value) {
		return engine.Color(value.Number())
	}
	if value.Kind() != data.KindString {
		panic(args.Wrong(i, wantColor))
	}
	c.Charge(20)
	color, err := colorNamed(value.Text())
	if err != nil {
		panic(fault.Of(err))
	}
	return color
}

func reviewColor(_ *Context, literal Literal) *fault.Error {
	if literal.Value.Kind() == data.KindNumber && !isColorNumber(literal.Value) {
		return literal.Wrong(wantColor)
	}
	if !literal.isString() {
		return nil
	}
	if _, err := colorNamed(literal.Value.Text()); err != nil {
		return fault.Of(err)
	}
	return nil
}

func isColorNumber(v data.Value) bool { return isWholeBetween(v, 0, 15) }

func colorNamed(name string) (engine.Color, error) { return kinds.ParseColor(text.Shorten(name, 40)) }
