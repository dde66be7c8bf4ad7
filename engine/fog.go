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
	}
}
