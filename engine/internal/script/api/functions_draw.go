package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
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
			Name: "show_status", Only: Game, Draws: true,
			Doc:     "Adds a part to the status line.",
			Example: `show_status(#monsters() .. " left")`,
			Body:    proc1(StringArg.named("text"), showStatus),
		},
	}}
}

// CursorArg is a row and then a column of the screen. The column is 1 if it is left out.
var CursorArg = Input[engine.Point]{newType("integer", "integer"), readCursor}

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
