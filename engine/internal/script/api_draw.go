package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/canvas"
)

func drawFunctions() section {
	const intro = "These are for a game's `draw`, which starts each time from the plain map, in white on black. " +
		"There `print` writes at the cursor and moves it to the start of the next row, and `mark` draws on a cell of the map."
	return section{"Drawing", intro, []*function{
		{
			signature: signature{name: "cls", only: asGame, doc: "Clears the screen, the map too, and moves the cursor to the top left."},
			example:   "cls()\nprint(\"Hello\")",
			draws:     true,
			run: func(s *script, _ sandbox.Call) int {
				s.canvas.Clear()
				return 0
			},
		},
		{
			signature: signature{name: "locate", params: "row: integer, column?: integer", only: asGame, doc: "Moves the cursor. As in QBasic, the row comes first, and both count from 1."},
			example:   "locate(player.y, player.x)\nprint(\"☺\")",
			draws:     true,
			run: func(s *script, c sandbox.Call) int {
				at := engine.Point{X: 1, Y: c.Whole(1)}
				if c.Has(2) {
					at.X = c.Whole(2)
				}
				for i, n := range []int{at.Y, at.X} {
					if n < 1 {
						panic(c.Wrong(i+1, "1 or more").Fix("The top left corner is locate(1, 1)."))
					}
				}
				s.canvas.Cursor = at
				return 0
			},
		},
		{
			signature: signature{name: "color", params: "fore?: integer|string, back?: integer|string", only: asGame,
				doc: "Sets the [colours](formats.md#colours) of what is printed next. One that is left out stays as it is."},
			example:  "color(14, \"blue\")\nprint(\"Yellow on blue\")",
			literals: literals{1: namesColor, 2: namesColor},
			draws:    true,
			run: func(s *script, c sandbox.Call) int {
				if c.Has(1) || !c.Has(2) {
					s.canvas.Fore = colorArgument(c, 1)
				}
				if c.Has(2) {
					s.canvas.Back = colorArgument(c, 2)
				}
				return 0
			},
		},
		{
			signature: signature{name: "show_status", params: "text: string", only: asGame, doc: "Adds a part to the status line."},
			example:   `show_status(#monsters() .. " left")`,
			draws:     true,
			run: func(s *script, c sandbox.Call) int {
				part := sanitize(c.String(1))
				if s.canvas.Status != "" {
					part = s.canvas.Status + " │ " + part
				}
				s.vm.Charge(len(part))
				s.canvas.Status = sanitize(part)
				return 0
			},
		},
	}}
}

// Draw calls the script's draw. It returns nil if there is none.
func (g *Game) Draw(w *engine.World) (*canvas.Canvas, error) {
	if g.callbacks["draw"] == nil {
		return nil, nil
	}
	drawing := canvas.New()
	g.canvas = drawing
	defer func() { g.canvas = nil }()
	return drawing, g.call(w, "draw", nothing)
}

func notDrawing(name string) *fault.Error {
	return fault.Errorf("'%s' works only while draw() runs", name).Fix("Keep what is to be shown in game.mem, and show it in: function draw() ... end")
}
