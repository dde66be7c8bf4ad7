package api

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/state"
)

func numberAndTextFunctions() Section {
	const intro = "Lua's own `print` goes to the output panel, or to stderr, and `require` loads from `scripts/lib/`."
	return Section{"Numbers and text", intro, []*Function{
		{
			Name: "sgn", Pure: true,
			Doc:     "QBasic's SGN: -1, 0 or 1.",
			Example: "print(sgn(-7), sgn(0), sgn(0.5)) --> -1\t0\t1",
			Body:    func1(NumberArg.named("n"), IntegerResult, sgn),
		},
		{
			Name: "rnd", Tracing: TraceCall,
			Doc: "A whole number from 1 to `n`. " +
				"Each monster, and the game, has a stream of its own, which `math.random` draws from too.",
			Example:     "if rnd(6) == 6 then\n  return wait(\"a lazy moment\")\nend",
			tooManyHint: "For a number from a to b: math.random(a, b)",
			Body: func1(DieArg.named("n"), IntegerResult, func(c *Context, sides int) int {
				return 1 + c.Random().Intn(sides)
			}),
		},
		{
			Name:    "say",
			Doc:     "Shows a message in the monster's name. It takes no time.",
			Example: `say("Who goes there?")`,
			Body: proc1(TextArg.named("text"), func(c *Context, text string) {
				prefix := ""
				if c.Me != nil {
					prefix = c.World.Inside(state.Access).Label(c.Me) + " says: "
				}
				c.showMessage("say", prefix, text, "")
			}),
		},
		{
			Name: "direction", Pure: true,
			Doc:     "The `dx` and `dy` that a key's name stands for, or nil. For `\"wait\"` both are 0.",
			Example: "print(direction(\"upleft\")) --> -1\t-1",
			Body: func1(StringArg.named("k"), DirectionResult, func(_ *Context, key string) Direction {
				by, ok := engine.Key(key).Direction()
				return Direction{by, ok}
			}),
		},
		{
			Name: "utf8_chars", Pure: true,
			Doc:     "Splits text into characters, where Lua's own functions see bytes.",
			Example: "print(#\"hirviö\", #utf8_chars(\"hirviö\")) --> 7\t6",
			Body: func1(StringArg.named("text"), StringsResult, func(c *Context, text string) []string {
				c.Allocate(64 * int64(len(text)))
				return strings.Split(c.compose(text), "")
			}),
		},
		{
			Name: "utf8_upper", Pure: true,
			Doc:     "Text in capitals, in any alphabet.",
			Example: `print(utf8_upper("hirviö")) --> HIRVIÖ`,
			Body: func1(StringArg.named("text"), StringResult, func(c *Context, text string) string {
				return strings.ToUpper(c.compose(text))
			}),
		},
		{
			Name: "utf8_is_letter", Pure: true,
			Doc: "Whether the text is one letter, of any alphabet.",
			Example: `print(utf8_is_letter("ö"), utf8_is_letter("7"), utf8_is_letter("ab"))` +
				" --> true\tfalse\tfalse",
			Body: func1(StringArg.named("text"), BooleanResult, func(c *Context, text string) bool {
				chars := []rune(c.compose(text))
				return len(chars) == 1 && unicode.IsLetter(chars[0])
			}),
		},
		{
			Name: "utf8_lower", Pure: true,
			Doc:     "Text in small letters, in any alphabet.",
			Example: `print(utf8_lower("HIRVIÖ")) --> hirviö`,
			Body: func1(StringArg.named("text"), StringResult, func(c *Context, text string) string {
				return strings.ToLower(c.compose(text))
			}),
		},
	}}
}

// DieArg is a whole number, 1 or more.
var DieArg = Input[int]{newType("integer"), func(c *Context, args Arguments, i int) int {
	if !args.Has(i) || args.Whole(i) < 1 {
		panic(args.Wrong(i, "1 or more").
			Fix("rnd(6) rolls a die, and math.random() gives a fraction. Check for an empty list first."))
	}
	// The released budgets count the conversion of a string twice, but only once if the roll is refused.
	if c.Me == nil {
		c.checkMayChange(aRandomNumber)
	}
	return args.Whole(i)
}}

// Direction is the step that a key stands for, if it stands for one.
type Direction struct {
	By    engine.Point
	Known bool
}

// DirectionResult is dx and dy, or nil.
var DirectionResult = Output[Direction]{newType("integer?", "integer?"), func(results Results, d Direction) {
	if !d.Known {
		results.Nil()
		return
	}
	results.Integer(d.By.X)
	results.Integer(d.By.Y)
}}

func sgn(_ *Context, n float64) int {
	switch {
	case n > 0:
		return 1
	case n < 0:
		return -1
	}
	return 0
}

// compose joins each accent to its letter.
func (c *Context) compose(text string) string {
	c.Charge(4 + 3*len(text))
	return norm.NFC.String(text)
}

// showMessage shows a script's text to the player. function is the name of the caller, for errors.
// color is a name, or "" for the usual colour.
func (c *Context) showMessage(function, prefix, text, color string) {
	line := Sanitize(text)
	c.Charge(10 + len(line))
	c.noteChange(function)
	c.World.Inside(state.Access).SayInColor(prefix+line, color)
}
