package app

import (
	"fmt"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/view"
)

// click is on a choice of the game's menu, or else on the map.
func (g *gameScreen) click(x, y int) {
	if key, isChoice := g.camera.ChoiceAt(x, y); isChoice && g.asking() {
		g.playKey(key)
	} else if cell, inWindow := g.camera.At(x, y); inWindow && g.camera.Scale() > 0 {
		g.clickOverview(x, y)
	} else if inWindow {
		g.clickCell(cell)
	}
}

// clickCell offers a click to the game's rules. If they do nothing, it inspects a monster, or else walks there,
// or else tells of the cell's layers.
func (g *gameScreen) clickCell(cell engine.Point) {
	key := engine.ClickKey(cell)
	switch {
	case g.realTime() && g.run.TakesClicks() && !g.inspector.isOpen():
		g.queueKey(string(key), key)
	case g.asking():
		g.playKey(key)
	case g.run.TakesClicks() && !g.inspector.isOpen() && g.playKey(key):
	case g.hasTools() && g.inspectNear(cell):
	case g.canTravel() && !g.inspector.isOpen():
		g.walkTo(cell)
	case g.hasTools():
		g.showLayers(cell)
	}
}

func (g *gameScreen) showLayers(cell engine.Point) {
	if values := view.LayerValues(g.run.World, cell); values != nil {
		g.app.notify(fmt.Sprintf("At %v: %s", cell, strings.Join(values, ", ")))
	}
}

// inspectNear inspects the monster in a cell, or one beside it, since a cell is a small thing to hit.
func (g *gameScreen) inspectNear(cell engine.Point) (found bool) {
	w := g.run.World
	fogLifted := g.camera.Reveal || g.inspector.isOpen()
	for _, by := range append([]engine.Point{{}}, grid.Directions[:]...) {
		near := w.Inside(state.Access).Size().Step(cell, by)
		m := w.MonsterAt(near)
		isStep := m == w.Player() && near != cell && g.canTravel()
		if m != nil && !isStep && (fogLifted || w.InView(near)) {
			g.app.driver.showMonster(g, m.ID())
			return true
		}
	}
	return false
}
