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

// mapPainter draws over a map that is in a frame already.
type mapPainter struct {
	frame  *screen.Frame
	world  *engine.World
	camera *Camera
}

// drawOverlay comes after drawMap. It never hides a monster.
func (in Inspector) drawOverlay(f *screen.Frame, camera *Camera) {
	m := in.monster()
	if m == nil {
		return
	}
	decision := in.latest()
	painter := mapPainter{frame: f, world: in.World, camera: camera}
	switch in.Overlay {
	case PathOverlay:
		painter.path(m, decision.Goal)
	case SightOverlay:
		painter.sight(m)
	case DistanceOverlay:
		painter.distances(m, decision.Goal)
	case ScentOverlay:
		painter.scent(cmp.Or(decision.Quarry, engine.PlayerRace))
	}
	for _, mark := range decision.Marks {
		painter.put(mark.At, mark.Char, mark.Fore)
	}
	if x, y, shown := camera.cellOf(m.Pos()); shown {
		f.Put(x, y, m.Char(), inkChosen)
	}
}

// put marks a place, unless a monster is there.
func (mp mapPainter) put(p engine.Point, char rune, color engine.Color) {
	if x, y, shown := mp.camera.cellOf(p); shown && mp.world.TerrainAt(p) != nil && mp.world.MonsterAt(p) == nil {
		mp.frame.Put(x, y, char, screen.Ink{Fore: color, Back: mp.frame.At(x, y).Back})
	}
}

// tens are the colours of 0 to 9, 10 to 19, and so on, since a cell has room for one digit.
var tens = [...]engine.Color{
	engine.Yellow, engine.LightGreen, engine.LightCyan, engine.LightBlue, engine.LightMagenta, engine.LightRed,
}

func (mp mapPainter) putNumber(p engine.Point, n int) {
	mp.put(p, rune('0'+n%10), tens[n/10%len(tens)])
}

func (mp mapPainter) path(m *engine.Monster, goal engine.Point) {
	cells, _, _ := mp.world.Path(m.Race(), m.Pos(), goal, 1)
	for _, p := range cells {
		mp.put(p, '•', engine.LightCyan)
	}
}

// sight puts what the monster sees on blue, and dims the rest.
func (mp mapPainter) sight(m *engine.Monster) {
	for p := range mp.camera.cells(mp.world) {
		x, y, _ := mp.camera.cellOf(p)
		cell := mp.frame.At(x, y)
		if mp.world.Sees(m, p) {
			if cell.Fore == engine.Gray || cell.Fore == engine.Blue {
				cell.Fore = engine.White
			}
			mp.frame.Put(x, y, cell.Char, screen.Ink{Fore: cell.Fore, Back: engine.Blue})
		} else if mp.world.MonsterAt(p) == nil {
			mp.frame.Put(x, y, cell.Char, inkDim)
		}
	}
}

// distances counts the steps to the goal, or to the monster itself if it cannot get there.
func (mp mapPainter) distances(m *engine.Monster, goal engine.Point) {
	if _, reachable := mp.world.StepsBetween(m.Race(), m.Pos(), goal); !reachable {
		goal = m.Pos()
	}
	for p := range mp.camera.cells(mp.world) {
		if steps, reachable := mp.world.StepsBetween(m.Race(), p, goal); reachable {
			mp.putNumber(p, steps)
		}
	}
}

func (mp mapPainter) scent(race string) {
	for p := range mp.camera.cells(mp.world) {
		if turns := mp.world.Scent(race, p); turns > 0 {
			mp.putNumber(p, turns)
		}
	}
}
