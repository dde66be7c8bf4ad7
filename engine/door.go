package engine

import "monsterm/engine/internal/state"

// isDoorFor reports whether a race's step into the terrain would open it. A race that it does not stop just walks in.
func (t *Terrain) isDoorFor(race *Race) bool {
	return race.OpensDoors && t.Opens != nil && t.Opens != t && t.stops(race)
}

// facesDoor reports whether a monster's step would open a door, instead of moving it.
func (a *area) facesDoor(m *Monster, by Point) bool {
	if !m.race.OpensDoors || by != by.Sgn() {
		return false
	}
	t := a.TerrainAt(a.size.Step(m.Pos(), by))
	return t != nil && t.isDoorFor(m.race)
}

// canOpen says why a monster cannot open the door that it faces.
func (a *area) canOpen(m *Monster, by Point) Reason {
	p := a.size.Step(m.Pos(), by)
	if a.Reserved(p) {
		return a.obstacle(m.race, p)
	}
	if why := a.checkDiagonal(m.race, m.Pos(), by); why.Refused() {
		return why
	}
	opened := a.TerrainAt(p).Opens
	if other := a.displacedBy(opened, p); other != nil {
		return reasonAbout(state.InTheWay, other)
	}
	if !a.hasRoomFor(opened) {
		return because(tooManyTerrains)
	}
	return Reason{}
}

func (w *World) openDoor(m *Monster, p Point) {
	opened := w.TerrainAt(p).Opens
	w.setGround(p, w.addTerrain(opened))
	w.emit(Event{Kind: EventPlace, Actor: m, Terrain: opened, Pos: p})
}

// unlessJammed passes on what a tactic has made of a distance map, unless that is a step at a door that cannot be
// opened just now. The maps know only the terrain.
func (w *World) unlessJammed(m *Monster, a Action, why Reason) (Action, Reason) {
	if a.verb != verbStep || !w.facesDoor(m, a.by) {
		return a, why
	}
	a, why = w.legal(m, a)
	if why.Refused() {
		m.tacticBlocked = true
	}
	return a, why
}
