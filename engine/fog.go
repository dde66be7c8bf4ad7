package engine

// foggy reports whether the player's view is limited now. The fog lifts at the game's end.
func (w *World) foggy() bool { return w.rules.Fog && w.player != nil && w.status == Running }

// InView reports whether the player is shown p as it is. Without fog that is everywhere.
func (w *World) InView(p Point) bool { return !w.foggy() || w.look(w.player).Has(p) }

// Explored reports whether p has ever been InView.
func (w *World) Explored(p Point) bool {
	return !w.foggy() || w.size.Contains(p) && w.explored != nil && w.explored[w.size.Index(p)]
}

func (w *World) explore() {
	if !w.foggy() {
		return
	}
	if w.explored == nil {
		w.explored = make([]bool, w.size.Cells())
	}
	for p := range w.look(w.player).Cells() {
		w.explored[w.size.Index(p)] = true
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
func (w *World) rememberTerrain(p Point, old *Terrain) {
	switch cell := w.size.Index(p); {
	case w.explored == nil || !w.explored[cell]:
	case w.lastSeen[cell] == w.TerrainAt(p):
		delete(w.lastSeen, cell)
	case w.lastSeen[cell] == nil && old != w.TerrainAt(p):
		w.lastSeen[cell] = old
	}
}
