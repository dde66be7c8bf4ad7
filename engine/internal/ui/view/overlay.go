package view

import (
	"cmp"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

// Overlay is what the inspector lays over the map, beside the script's own marks.
type Overlay uint8

// The overlays, in the order in which one key goes through them.
const (
	PathOverlay Overlay = iota
	SightOverlay
	DistanceOverlay
	ScentOverlay
	NoOverlay
)

// Next is the overlay after o.
func (o Overlay) Next() Overlay { return (o + 1) % (NoOverlay + 1) }

func (o Overlay) String() string {
	return [...]string{"its path", "what it sees", "steps to its goal", "scent", ""}[o]
}

// drawOverlay comes after drawMap. It never hides a monster.
func (in Inspector) drawOverlay(f *screen.Frame, camera *Camera) {
	w, m, d := in.World, in.monster(), in.latest()
	if m == nil {
		return
	}
	put := func(p engine.Point, char rune, color engine.Color) {
		if x, y, shown := camera.cellOf(p); shown && w.TerrainAt(p) != nil && w.MonsterAt(p) == nil {
			f.Put(x, y, char, screen.Ink{Fore: color, Back: f.At(x, y).Back})
		}
	}
	if in.Overlay == PathOverlay {
		cells, _, _ := w.Path(m.Race(), m.Pos(), d.Goal, 1)
		for _, p := range cells {
			put(p, '•', engine.LightCyan)
		}
	}
	goal := d.Goal
	if _, reachable := w.StepsBetween(m.Race(), m.Pos(), goal); !reachable {
		goal = m.Pos()
	}
	for p := range camera.cells(w) {
		x, y, _ := camera.cellOf(p)
		switch in.Overlay {
		case SightOverlay:
			if cell := f.At(x, y); w.Sees(m, p) {
				if cell.Fore == engine.Gray || cell.Fore == engine.Blue {
					cell.Fore = engine.White
				}
				f.Put(x, y, cell.Char, screen.Ink{Fore: cell.Fore, Back: engine.Blue})
			} else if w.MonsterAt(p) == nil {
				f.Put(x, y, cell.Char, inkDim)
			}
		case DistanceOverlay:
			if steps, reachable := w.StepsBetween(m.Race(), p, goal); reachable {
				put(p, rune('0'+steps%10), tens[steps/10%len(tens)])
			}
		case ScentOverlay:
			if turns := w.Scent(cmp.Or(d.Quarry, engine.PlayerRace), p); turns > 0 {
				put(p, rune('0'+turns%10), tens[turns/10%len(tens)])
			}
		}
	}
	for _, mark := range d.Marks {
		put(mark.At, mark.Char, mark.Fore)
	}
	if x, y, shown := camera.cellOf(m.Pos()); shown {
		f.Put(x, y, m.Race().Char, inkChosen)
	}
}

// tens are the colours of 0 to 9, 10 to 19, and so on, since a cell has room for one digit.
var tens = [...]engine.Color{engine.Yellow, engine.LightGreen, engine.LightCyan, engine.LightBlue, engine.LightMagenta, engine.LightRed}
