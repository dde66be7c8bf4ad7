package view

import (
	"cmp"
	"iter"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

// Camera is the part of a map that is on screen. The zero Camera follows the player, or shows the middle.
type Camera struct {
	Reveal   bool // see through the fog
	Overview bool // show the whole map in squares of colour

	offset engine.Point // the columns and rows that are out of sight at the left and the top
	focus  engine.Point // if not zero it is followed in the player's place, and the fog is lifted
	window screen.Rect
	scale  int  // see Scale
	panned bool // the user has moved it, and it stays until Follow
	moved  bool // it has been panned or has followed something, so it no longer keeps to the middle
	aimed  bool // it has been drawn, so window is known
	menu   List // the game's, as it was last drawn
}

// Pan moves the view by a quarter of the window.
func (c *Camera) Pan(by engine.Point) {
	c.offset = c.offset.Add(engine.Point{X: by.X * max(1, c.window.Width/4), Y: by.Y * max(1, c.window.Height/4)})
	c.panned = true
}

// Follow goes back to the player after Pan.
func (c *Camera) Follow() { c.panned = false }

// Scrolls reports whether part of the map was out of sight when it was last drawn.
func (c *Camera) Scrolls(w *engine.World) bool {
	return c.aimed && c.scale == 0 && (w.Width() > c.window.Width || w.Height() > c.window.Height)
}

// aim keeps the cursor of a question in view, unless that is the zero Point.
func (c *Camera) aim(w *engine.World, window screen.Rect, cursor engine.Point) {
	followed := cmp.Or(c.focus, cursor)
	if player := w.Player(); player != nil && followed == (engine.Point{}) {
		followed = player.Pos()
	}
	c.moved = c.moved || c.panned || followed != engine.Point{}
	if !c.moved {
		c.offset = engine.Point{X: (w.Width() - window.Width) / 2, Y: (w.Height() - window.Height) / 2}
	} else if followed != (engine.Point{}) && !c.panned {
		c.offset.X = keepInView(c.offset.X, followed.X, window.Width)
		c.offset.Y = keepInView(c.offset.Y, followed.Y, window.Height)
	}
	c.offset.X = max(0, min(c.offset.X, w.Width()-window.Width))
	c.offset.Y = max(0, min(c.offset.Y, w.Height()-window.Height))
	c.window = window
	c.scale = 0
	c.aimed = true
}

// keepInView scrolls only when the place nears an edge, and centres on one that is out of sight.
func keepInView(offset, place, span int) int {
	if place <= offset || place > offset+span {
		return place - (span+1)/2
	}
	margin := span / 4
	return min(max(offset, place+margin-span), place-margin-1)
}

// drawMap draws what the camera sees of the world. It costs the same however large the map is.
func drawMap(f *screen.Frame, w *engine.World, camera *Camera) {
	for p := range camera.cells(w) {
		x, y, _ := camera.cellOf(p)
		cell := visibleCell(w, p, camera.seesAll())
		f.Put(x, y, cell.Char, cell.Ink)
	}
}

// seesAll reports whether the fog is lifted.
func (c *Camera) seesAll() bool { return c.Reveal || c.focus != engine.Point{} }

// cells yields the part of the map that is on screen. It is not for the overview.
func (c *Camera) cells(w *engine.World) iter.Seq[engine.Point] {
	return func(yield func(engine.Point) bool) {
		for y := range min(c.window.Height, w.Height()) {
			for x := range min(c.window.Width, w.Width()) {
				if !yield(engine.Point{X: x + 1, Y: y + 1}.Add(c.offset)) {
					return
				}
			}
		}
	}
}

// cellOf is where on screen a place of the map is.
func (c *Camera) cellOf(p engine.Point) (x, y int, shown bool) {
	x, y = c.window.X+p.X-c.offset.X-1, c.window.Y+p.Y-c.offset.Y-1
	if c.scale > 0 {
		x, y = c.window.X+(p.X-1)/c.scale, c.window.Y+(p.Y-1)/(2*c.scale)
	}
	return x, y, c.window.Contains(x, y)
}

// At is the place of the map that was drawn at a cell of the screen, or in the overview the middle one.
func (c *Camera) At(x, y int) (p engine.Point, inWindow bool) {
	if c.scale > 0 {
		p = engine.Point{X: (x-c.window.X)*c.scale + c.scale/2 + 1, Y: (2*(y-c.window.Y) + 1) * c.scale}
		return p, c.window.Contains(x, y)
	}
	return engine.Point{X: x - c.window.X + 1, Y: y - c.window.Y + 1}.Add(c.offset), c.window.Contains(x, y)
}

// visibleCell is what the player is shown of a cell. In the fog they remember terrain, and nothing on it.
func visibleCell(w *engine.World, p engine.Point, reveal bool) screen.Cell {
	switch {
	case reveal || w.InView(p):
		cell := Top(w, p).Cell
		if w.Rules().Fog && cell.Ink == inkDim {
			cell.Ink = inkPlain // Otherwise lit floor would look like remembered floor.
		}
		return cell
	case w.Explored(p):
		return screen.Cell{Char: w.LastSeen(p).Char, Ink: inkDim}
	}
	return screen.Cell{Char: ' ', Ink: inkPlain}
}

// Look is how a monster, an item or a terrain appears at present.
type Look struct {
	screen.Cell
	Name string
	Kind string // the name of its kind, or "" if the rules have given it another char
}

// Top is the largest thing in a cell, on the background of its layers or else its terrain.
// Among equals a monster is above an item, and an older monster above a newer.
func Top(w *engine.World, p engine.Point) Look {
	terrain := w.TerrainAt(p)
	floorChar, back := shaded(w, p)
	var top *engine.Monster
	for m := range w.MonstersAt(p) {
		if top == nil || coversMonster(m, top) {
			top = m
		}
	}
	look := func(name string, char rune, color engine.Color, kind string, kindsChar rune) Look {
		if char != kindsChar {
			kind = ""
		}
		if color == back && back != terrain.Background { // A layer must not hide what stands on it.
			color = engine.Black
		}
		return Look{screen.Cell{Char: char, Ink: screen.Ink{Fore: color, Back: back}}, name, kind}
	}
	if it := w.TopItem(p); it != nil && (top == nil || it.Kind().Size > top.Race().Size) {
		return look(it.Name(), it.Char(), it.Color(), it.Kind().Name, it.Kind().Char)
	}
	if top != nil {
		return look(top.Name(), top.Char(), top.Color(), top.Race().Name, top.Race().Char)
	}
	return look(terrain.Name, floorChar, terrain.Color, terrain.Name, terrain.Char)
}

func coversMonster(m, other *engine.Monster) bool {
	if m.Race().Size != other.Race().Size {
		return m.Race().Size > other.Race().Size
	}
	return m.ID() < other.ID()
}
