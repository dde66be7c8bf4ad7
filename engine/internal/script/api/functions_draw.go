package api

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
)

func drawFunctions() Section {
	const intro = "These are for a game's `draw`, which starts each time from the plain map, in white on black. " +
		"There `print` writes at the cursor and moves it to the start of the next row, " +
		"and `mark` draws on a cell of the map."
	return Section{"Drawing", intro, []*Function{
		{
			Name: "cls", Only: Game, Draws: true,
			Doc:     "Clears the screen, the map too, and moves the cursor to the top left.",
			Example: "cls()\nprint(\"Hello\")",
			Body:    proc0(func(c *Context) { c.Canvas.Clear() }),
		},
		{
			Name: "locate", Only: Game, Draws: true,
			Doc:     "Moves the cursor. As in QBasic, the row comes first, and both count from 1.",
			Example: "locate(player.y, player.x)\nprint(\"☺\")",
			Body: proc1(CursorArg.named("row", "column").requiring(1),
				func(c *Context, at engine.Point) { c.Canvas.Cursor = at }),
		},
		{
			Name: "color", Only: Game, Draws: true,
			Doc: "Sets the [colours](formats.md#colours) of what is printed next. " +
				"One that is left out stays as it is.",
			Example: "color(14, \"blue\")\nprint(\"Yellow on blue\")",
			Body:    proc2(deferred(ColorArg.optional("fore")), deferred(ColorArg.optional("back")), setColors),
		},
		{
			Name: "write", Only: Game, Draws: true, Newer: true,
			Doc:     "`print` that stays on its line, like QBasic's PRINT with a semicolon at the end.",
			Example: "write(\"HP \")\ncolor(\"light red\")\nwrite(player.hp)",
			Body: proc1(TextArg.named("text"), func(c *Context, text string) {
				c.Allocate(32 * int64(min(len(text), MaxPrinted)))
				c.Canvas.Write(Sanitize(text))
			}),
		},
		{
			Name: "box", Only: Game, Draws: true, Newer: true,
			Doc: "Draws a blank box with a double border, with its top left at the cursor, in the present colours. " +
				"The size includes the border. It leaves the cursor at the first cell inside.",
			Example: "locate(2, 3)\nbox(20, 5, \"Scores\")",
			Body: proc3(sideArg(2, canvas.MaxColumns).named("width"), sideArg(2, canvas.MaxRows).named("height"),
				StringArg.orElse("title", ""), func(c *Context, width, height int, title string) {
					c.Allocate(32 * int64(width*height))
					c.Canvas.Box(width, height, oneLine(title))
				}),
		},
		{
			Name: "bar", Only: Game, Draws: true, Newer: true,
			Doc: "Writes a bar of so many cells, filled as far as `value` is of `most`. " +
				"It is empty only for no value, and full only for all.",
			Example: "color(\"red\")\nbar(player.hp, player.max_hp, 10)",
			Body: proc3(NumberArg.named("value"), NumberArg.named("most"), sideArg(1, canvas.MaxColumns).named("width"),
				func(c *Context, value, most float64, width int) {
					c.Allocate(32 * int64(width))
					c.Canvas.Bar(value/most, width)
				}),
		},
		{
			Name: "show_status", Only: Game, Draws: true,
			Doc:     "Adds a part to the status line.",
			Example: `show_status(#monsters() .. " left")`,
			Body:    proc1(StringArg.named("text"), showStatus),
		},
	}}
}

// CursorArg is a row and then a column of the screen. The column is 1 if it is left out.
var CursorArg = Input[engine.Point]{newType("integer", "integer"), readCursor}

// sideArg makes a type for a length on the screen.
func sideArg(least, most int) Input[int] {
	return Input[int]{newType("integer"), func(_ *Context, args Arguments, i int) int {
		length := args.Whole(i)
		if length < least || length > most {
			panic(args.Wrong(i, fmt.Sprintf("from %d to %d", least, most)))
		}
		return length
	}}
}

func readCursor(_ *Context, args Arguments, i int) engine.Point {
	row := args.Whole(i)
	column := 1
	if args.Has(i + 1) {
		column = args.Whole(i + 1)
	}
	for offset, n := range []int{row, column} {
		if n < 1 {
			panic(args.Wrong(i+offset, "1 or more").Fix("The top left corner is locate(1, 1)."))
		}
	}
	return engine.Point{X: column, Y: row}
}

func setColors(c *Context, fore, back Deferred[engine.Color]) {
	if fore.Given || !back.Given { // If both are left out, asking for the first reports the mistake.
		c.Canvas.Fore = fore.get(c)
	}
	if back.Given {
		c.Canvas.Back = back.get(c)
	}
}

func showStatus(c *Context, text string) {
	status := Sanitize(text)
	if c.Canvas.Status != "" {
		status = c.Canvas.Status + " │ " + status
	}
	c.Charge(len(status))
	c.Canvas.Status = Sanitize(status)
}

func notDrawing(name string) *fault.Error {
	return fault.Errorf("'%s' works only while draw() runs", name).
		Fix("Keep what is to be shown in game.mem, and show it in: function draw() ... end")
}
