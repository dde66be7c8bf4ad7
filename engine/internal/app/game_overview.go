package app

import (
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// overviewCommand is in the key bar only where part of the map would be out of sight.
func (g *gameScreen) overviewCommand() command {
	c := command{
		name: "overview", keys: keys("W"), label: "Show the whole world, or go back",
		when: g.loaded(), do: g.toggleOverview,
	}
	if g.loaded() && g.run.World.Player() == nil && (g.camera.Overview || g.camera.Scrolls(g.run.World)) {
		c.bar = "Whole"
	}
	return c
}

// overviewHint is shown until the first turn of a world that has no player to follow, and does not fit.
func (g *gameScreen) overviewHint(f *screen.Frame) string {
	w := g.run.World
	if w.Turn() > 0 || w.Player() != nil || g.camera.Overview || view.Fits(w, f) {
		return ""
	}
	return "This is part of the map. W shows all of it, and the arrows move the view."
}

func (g *gameScreen) toggleOverview() {
	g.camera.Overview = !g.camera.Overview
	if g.camera.Overview {
		g.inspector.overlay = view.PathOverlay
	}
}

// clickOverview inspects a monster, or else looks closer. A character has several cells, so the game gets no click.
func (g *gameScreen) clickOverview(x, y int) {
	w := g.run.World
	if m := g.camera.MonsterNear(w, x, y); m != nil && g.hasTools() {
		g.app.driver.showMonster(g, m.ID())
	} else if cell, _ := g.camera.At(x, y); w.TerrainAt(cell) != nil {
		g.camera.ZoomIn(cell)
	}
}

// nextOverlay leaves the overview for those that need a character for each cell.
func (in *inspector) nextOverlay() {
	in.overlay = in.overlay.Next()
	if in.overlay != view.PathOverlay && in.overlay != view.NoOverlay {
		in.game.camera.Overview = false
	}
}
