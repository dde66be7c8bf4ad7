package engine

// foggy reports whether the player's view is limited now. The fog lifts at the game's end.
func (w *World) foggy() bool { return w.rules.Fog && w.player != nil && w.Status() == Running }

// InView reports whether the player is shown p as it is. Without fog that is everywhere.
func (w *World) InView(p Point) bool { return !w.foggy() || w.look(w.player).Has(p) }

// Explored reports whether p has ever been InView.
func (w *World) Explored(p Point) bool {
	return !w.foggy() || w.size.Contains(p) && w.area.state.Explored != nil && w.area.state.Explored[w.size.Index(p)]
}

func (w *World) explore() {
	if !w.foggy() {
		return
	}
	if w.area.state.Explored == nil {
		w.area.state.Explored = make([]bool, w.size.Cells())
	}
	for p := range w.look(w.player).Cells() {
		w.area.state.Explored[w.size.Index(p)] = true
		if len(w.lastSeen) > 0 {
			delete(w.lastSeen, w.size.Index(p))
		}
	}
}

// LastSeen is the terrain at p as the player remembers it, or nil if they have never seen it.
func (w *World) LastSeen(p Point) *Terrain {
	if !w.size.Contains(p) || !w.Explored(p) {
		return nil
	}
	if old := w.lastSeen[w.size.Index(p)]; old != nil && !w.InView(p) {
		return old
	}
	return w.TerrainAt(p)
}

// rememberTerrain keeps what the player last saw of a cell whose terrain has changed, until they see it again.
func (a *area) rememberTerrain(p Point, old *Terrain) {
	switch cell := a.size.Index(p); {
	case a.state.Explored == nil || !a.state.Explored[cell]:
	case a.lastSeen[cell] == a.TerrainAt(p):
		delete(a.lastSeen, cell)
	case a.lastSeen[cell] == nil && old != a.TerrainAt(p):
		a.lastSeen[cell] = old
	}
}
