package view

import (
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

// The overview shows a whole map in squares of colour, two to a character. If they still do not fit, each square
// stands for a block of cells and shows the middle one, which keeps the share of each colour true. That would lose
// a glider or the front of a fire, so a rare colour is shown in every block that has it.

const (
	// rareShare is how many blocks there must be for each that has a colour, for it to be rare.
	rareShare = 10
	// mostSearched bounds the cells that are searched for rare colours, beside those of monsters and marks.
	mostSearched = 400_000
)

// showsOverview is false while the player aims at a cell, and where the game draws the whole screen.
func (s Scene) showsOverview(camera *Camera) bool {
	return camera.Overview && s.cursor() == engine.Point{} && (s.Canvas == nil || !s.Canvas.Cleared)
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

// fit has the camera show all of a world in a window.
func (c *Camera) fit(w *engine.World, window screen.Rect) {
	c.window = window
	c.aimed = true
	c.scale = scaleFor(w, window)
}

func scaleFor(w *engine.World, window screen.Rect) int {
	return max(ceilDiv(w.Width(), max(1, window.Width)), ceilDiv(w.Height(), 2*max(1, window.Height)))
}

// besideOverview moves the graph and the parameters from under the map to its side, if the map then shows more.
// field is the room of both.
func (s Scene) besideOverview(field, window, panel screen.Rect) (newWindow, newPanel screen.Rect) {
	const panelColumns = 40
	switch s.Panel.(type) {
	case Graph, *Sliders, Pair:
		scale := scaleFor(s.World, field.Left(field.Width-panelColumns))
		if field.Width > panelColumns && scale < scaleFor(s.World, window) {
			columns := ceilDiv(s.World.Width(), scale)
			return field.Left(columns), field.Right(field.Width - columns)
		}
	}
	return window, panel
}

// Scale is the side, in cells, of the block that a square of the overview stands for. It is 0 if the map was last
// drawn in the ordinary way.
func (c *Camera) Scale() int { return c.scale }

// ZoomIn leaves the overview, with a place in the middle of the window.
func (c *Camera) ZoomIn(p engine.Point) {
	c.Overview = false
	c.offset = engine.Point{X: p.X - c.window.Width/2, Y: p.Y - c.window.Height/2}
	c.panned = true
}

// MonsterNear is the visible monster that is nearest to a character of the overview, if one is in it or beside it.
func (c *Camera) MonsterNear(w *engine.World, x, y int) (nearest *engine.Monster) {
	middle, _ := c.At(x, y)
	for m := range w.Monsters() {
		column, row, _ := c.cellOf(m.Pos())
		isNear := max(column-x, x-column) <= 1 && row == y && (c.seesAll() || w.InView(m.Pos()))
		if isNear && (nearest == nil || m.Pos().Distance(middle) < nearest.Pos().Distance(middle)) {
			nearest = m
		}
	}
	return nearest
}

// squares are the colours of an overview, row by row.
type squares struct {
	world         *engine.World
	camera        *Camera
	width, height int
	colors        []engine.Color
	found         []uint16 // for each square, a bit for each colour that is in its block
}

func (s Scene) drawOverview(f *screen.Frame, camera *Camera, marks []canvas.Cell) {
	w, scale := s.World, camera.scale
	sq := squares{world: w, camera: camera, width: ceilDiv(w.Width(), scale), height: ceilDiv(w.Height(), scale)}
	sq.colors = make([]engine.Color, sq.width*(sq.height+1)) // The last row of characters may lack its lower half.
	sq.found = make([]uint16, sq.width*sq.height)
	for i := range sq.found {
		sq.colors[i] = sq.colorAt(sq.middleOf(i))
	}
	if scale > 1 {
		sq.search()
	}
	for _, mark := range marks {
		if mark.At.X >= 1 && mark.At.X <= w.Width() && mark.At.Y >= 1 && mark.At.Y <= w.Height() {
			i, color := sq.indexOf(mark.At), markColor(mark, sq.cellAt(mark.At).Back)
			sq.found[i] |= 1 << color
			if mark.At == sq.middleOf(i) {
				sq.colors[i] = color
			}
		}
	}
	if scale > 1 {
		sq.showRareColors()
	}
	for y := range min(camera.window.Height, ceilDiv(sq.height, 2)) {
		for x := range sq.width {
			cell := halfBlocks(sq.colors[2*y*sq.width+x], sq.colors[(2*y+1)*sq.width+x])
			f.Put(camera.window.X+x, camera.window.Y+y, cell.Char, cell.Ink)
		}
	}
	if player := w.Player(); player != nil && scale > 1 {
		x, y, _ := camera.cellOf(player.Pos())
		f.Put(x, y, player.Char(), screen.Ink{Fore: player.Color(), Back: engine.Black})
	}
}

// indexOf is the square that a cell is in.
func (sq squares) indexOf(p engine.Point) int {
	return (p.Y-1)/sq.camera.scale*sq.width + (p.X-1)/sq.camera.scale
}

// middleOf is the cell that a square shows.
func (sq squares) middleOf(i int) engine.Point {
	x, y, scale := i%sq.width, i/sq.width, sq.camera.scale
	return engine.Point{X: min(x*scale+scale/2+1, sq.world.Width()), Y: min(y*scale+scale/2+1, sq.world.Height())}
}

func (sq squares) cellAt(p engine.Point) screen.Cell {
	return visibleCell(sq.world, p, sq.camera.seesAll())
}

func (sq squares) colorAt(p engine.Point) engine.Color {
	return sq.camera.colorOf(sq.world, p, sq.cellAt(p))
}

// search finds the colours in each block. On a very large map it looks only at a lattice of cells, and at the monsters.
func (sq squares) search() {
	w, gap := sq.world, 1
	look := func(p engine.Point) { sq.found[sq.indexOf(p)] |= 1 << sq.colorAt(p) }
	for (w.Width()/gap)*(w.Height()/gap) > mostSearched {
		gap++
	}
	for y := 1; y <= w.Height(); y += gap {
		for x := 1; x <= w.Width(); x += gap {
			look(engine.Point{X: x, Y: y})
		}
	}
	if gap > 1 && w.MonsterCount() <= mostSearched {
		for m := range w.Monsters() {
			look(m.Pos())
		}
	}
}

// showRareColors gives a square the rarest of its block's rare colours, if it has any.
func (sq squares) showRareColors() {
	var blocks [engine.BrightWhite + 1]int
	for _, found := range sq.found {
		for color := range blocks {
			blocks[color] += int(found >> color & 1)
		}
	}
	for i, found := range sq.found {
		fewest := len(sq.found)/rareShare + 1
		for color, count := range blocks {
			if found>>color&1 == 1 && count < fewest {
				sq.colors[i], fewest = engine.Color(color), count
			}
		}
	}
}

// colorOf is the one colour that stands for a place, which has been drawn as that cell. A dot is bare ground, and a
// layer's colours count for more than its characters, unless the character is a monster's or an item's.
func (c *Camera) colorOf(w *engine.World, p engine.Point, drawn screen.Cell) engine.Color {
	isShade := slices.ContainsFunc(w.Inside(state.Access).Layers(), func(layer state.Layer) bool {
		return len(layer.Colors) > 0 && strings.ContainsRune(layer.Chars, drawn.Char)
	})
	if drawn.Char == ' ' || drawn.Char != '.' && !isShade {
		return drawn.Color()
	}
	if (w.MonsterAt(p) != nil || w.TopItem(p) != nil) && (c.seesAll() || w.InView(p)) {
		return drawn.Fore
	}
	if terrain := w.TerrainAt(p); terrain != nil && terrain.Char == drawn.Char {
		return drawn.Color()
	}
	return drawn.Back
}

// markColor is the one colour that stands for a mark on some background.
func markColor(mark canvas.Cell, background engine.Color) engine.Color {
	switch {
	case mark.Char != ' ':
		return mark.Fore
	case mark.HasBack:
		return mark.Back
	}
	return background
}

// halfBlocks leaves black to the background, so that a terminal without colours still shows the shapes.
func halfBlocks(upper, lower engine.Color) screen.Cell {
	switch {
	case upper == engine.Black && lower == engine.Black:
		return screen.Cell{Char: ' ', Ink: inkPlain}
	case upper == engine.Black:
		return screen.Cell{Char: '▄', Ink: screen.Ink{Fore: lower}}
	case upper == lower:
		return screen.Cell{Char: '█', Ink: screen.Ink{Fore: upper, Back: lower}}
	}
	return screen.Cell{Char: '▀', Ink: screen.Ink{Fore: upper, Back: lower}}
}

// FieldSize is the size of a picture of the map alone.
func (s Scene) FieldSize() screen.Rect {
	size := s.extent()
	if s.Canvas != nil && s.Canvas.Cleared { // it may draw more later
		size = engine.Point{X: max(size.X, classicWidth), Y: max(size.Y, classicMapRows)}
	}
	return screen.Rect{X: 1, Y: 1, Width: size.X, Height: size.Y}
}

// DrawSquares is DrawField for a picture that has no room for characters. Each cell becomes a blank of its colour.
func (s Scene) DrawSquares(f *screen.Frame, reveal bool) {
	camera := &Camera{Reveal: reveal}
	s.DrawField(f, f.Rect, camera)
	dots := map[engine.Point]bool{} // marks that look like bare ground
	if s.Canvas != nil {
		for _, mark := range s.Canvas.Marks {
			if mark.Char == '.' {
				dots[mark.At] = true
			}
		}
	}
	for y := 1; y <= f.Height; y++ {
		for x := 1; x <= f.Width; x++ {
			p, _ := camera.At(x, y)
			color := camera.colorOf(s.World, p, f.At(x, y))
			if dots[p] {
				color = f.At(x, y).Fore
			}
			f.Put(x, y, ' ', screen.Ink{Back: color})
		}
	}
}
