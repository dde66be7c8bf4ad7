package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/ui/view"
)

// How many decisions the panel shows, and the full report.
const (
	panelDecisions  = 3
	reportDecisions = 8
)

// inspection is the monster that is being looked at.
type inspection struct {
	id      int
	open    bool
	table   *view.MonsterTable // shown in the inspector's place
	overlay view.Overlay
	onDeath bool        // pause when anyone dies
	stop    *breakpoint // met in this step
}

// breakpoint is a reason to pause.
type breakpoint struct {
	who    int // 0 for the game
	notice string
}

func (g *game) inspector(decisions int) view.Inspector {
	return view.Inspector{World: g.run.World, ID: g.chosen.id, Decisions: g.run.Why(g.chosen.id, decisions), Overlay: g.chosen.overlay}
}

func (g *game) inspect(id int) {
	if g.chosen.id, g.chosen.open, g.chosen.table = id, true, nil; g.pace.realTime {
		g.pause()
	}
	g.camera.Follow()
}

// likeliest is the monster to open the inspector on: the last one chosen, or else the nearest to the player.
func (g *game) likeliest() int {
	w, id, nearest := g.run.World, 0, 0
	if w.Monster(g.chosen.id) != nil {
		return g.chosen.id
	}
	for m := range w.Monsters() {
		if w.Player() == nil {
			return m.ID()
		} else if distance := m.Pos().Distance(w.Player().Pos()); id == 0 || distance < nearest {
			id, nearest = m.ID(), distance
		}
	}
	return id
}

func (a *App) toggleInspector() {
	switch g := a.game; {
	case a.plain():
		a.ask("Why", "The id of which monster?", "", nil, a.explain)
	case g.chosen.open && g.chosen.table == nil:
		g.chosen.open = false
	case g.likeliest() == 0:
		a.notify("There is no monster to inspect.")
	default:
		g.inspect(g.likeliest())
	}
}

func (a *App) explain(id string) {
	if n, err := strconv.Atoi(strings.TrimPrefix(id, "#")); err != nil || n < 1 {
		a.notify(fmt.Sprintf("%q is not the id of a monster.", id))
	} else {
		a.game.chosen.id = n
		a.showReport()
	}
}

func (a *App) toggleTable() {
	g := a.game
	if g.chosen.open && g.chosen.table != nil {
		g.chosen.open = false
		return
	}
	g.inspect(g.likeliest())
	g.chosen.table = &view.MonsterTable{}
}

func (a *App) showReport() {
	if g := a.game; g.chosen.table != nil {
		g.chosen.table = nil
	} else {
		a.open(g.inspector(reportDecisions).Report())
	}
}

// chooseBy moves the choice through the monster table: round the ends if it goes by one.
func (g *game) chooseBy(by int) {
	all := slices.Collect(g.run.World.Monsters())
	at, found := slices.BinarySearchFunc(all, g.chosen.id, func(m *engine.Monster, id int) int { return m.ID() - id })
	if !found && by > 0 {
		at--
	}
	if len(all) > 0 {
		g.chosen.id, g.chosen.open = all[view.Moved(at, by, len(all))].ID(), true
		g.camera.Follow()
	}
}

// click picks the monster under the mouse, or one beside it, since a cell is a small thing to hit.
func (a *App) click(x, y int) {
	g := a.game
	if g.chosen.open && g.chosen.table != nil && g.chosen.table.At(x, y) != nil {
		g.inspect(g.chosen.table.At(x, y).ID())
		return
	}
	w := g.run.World
	if p, onMap := g.camera.At(x, y); onMap {
		for _, by := range append([]engine.Point{{}}, grid.Directions[:]...) {
			near := p.Add(by)
			if m := w.MonsterAt(near); m != nil && (g.camera.Reveal || g.chosen.open || w.InView(near)) {
				g.inspect(m.ID())
				return
			}
		}
	}
}

func (g *game) onPause(who int, place fault.Place, note string) {
	if g.chosen.stop == nil {
		g.chosen.stop = &breakpoint{who, strings.TrimSpace(fmt.Sprintf("Paused by %s:%d. %s", filepath.Base(place.File), place.Line, note))}
	}
}

func (a *App) toggleDeaths() {
	g := a.game
	g.chosen.onDeath = !g.chosen.onDeath
	g.watchDeaths()
	a.notify(map[bool]string{true: "The game will pause when anyone dies.", false: "Deaths no longer pause the game."}[g.chosen.onDeath])
}

func (g *game) watchDeaths() {
	if !g.chosen.onDeath {
		g.run.Watch(nil)
		return
	}
	g.run.Watch(func(_ *engine.World, e engine.Event) {
		if (e.Kind == engine.EventDeath || e.Kind == engine.EventRemove) && e.Target != nil && g.chosen.stop == nil {
			g.chosen.stop = &breakpoint{e.Target.ID(), fmt.Sprintf("Paused: %v has died.", e.Target)}
			if e.Actor != nil {
				g.chosen.stop = &breakpoint{e.Actor.ID(), fmt.Sprintf("Paused: %v has killed %v.", e.Actor, e.Target)}
			}
		}
	})
}

// heedBreakpoint pauses if the step that has just been played met one.
func (a *App) heedBreakpoint() {
	g := a.game
	stop := g.chosen.stop
	if g.chosen.stop = nil; stop == nil {
		return
	}
	g.pause()
	a.words = nil
	if a.notify(stop.notice); stop.who != 0 && !a.plain() {
		g.inspect(stop.who)
	}
}
