package mapfile

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/state"
)

// Build makes the map's world: first the grid in reading order, then the spawns in the file's order.
func (m *Map) Build(seed uint64) (*engine.World, error) {
	w, err := engine.NewWorld(engine.Config{
		Width: m.Width, Height: m.Height, Seed: seed, Moves: m.moves, Stack: m.stack, Floor: m.floor, Param: m.Param,
	})
	if err != nil {
		return nil, m.File.Line(m.topLine).Or(err)
	}
	inside := w.Inside(state.Access)
	if m.Wrap {
		inside.MakeTorus()
	}
	inside.SetOrder(m.order)
	for _, l := range m.layers {
		inside.AddLayer(l.Layer, l.start)
	}
	if err := m.generation.dig(w); err != nil {
		return nil, m.generation.place.Or(err)
	}
	if err := m.placeRows(w); err != nil {
		return nil, err
	}
	for _, s := range m.spawns {
		if m.IsDuel() && s.kind.Race != nil {
			continue
		}
		if err := m.scatter(w, s); err != nil {
			return nil, s.place.Or(err)
		}
	}
	if m.IsDuel() {
		return w, m.placeSides(w)
	}
	return w, nil
}

func (m *Map) placeRows(w *engine.World) error {
	for i, row := range m.rows {
		p := engine.Point{Y: i + 1}
		var kind *kinds.Kind
		last := rune(-1) // A run of one symbol needs only one look-up.
		for _, symbol := range row {
			p.X++
			if symbol != last {
				last, kind = symbol, m.symbols[symbol]
			}
			if under := m.beneath[symbol]; under != nil {
				_ = w.SetTerrain(p, under.Terrain) // This cannot fail, since the cell is empty.
			}
			if err := m.put(w, kind, p); err != nil {
				return m.rowPlace(p.Y).Or(err)
			}
		}
	}
	return nil
}

// put places one thing. In a duel it leaves out the map's own monsters.
func (m *Map) put(w *engine.World, kind *kinds.Kind, p engine.Point) error {
	switch {
	case kind.Terrain == m.floor || kind.Race != nil && m.IsDuel():
		return nil
	case kind.Terrain != nil:
		return w.SetTerrain(p, kind.Terrain)
	case kind.Item != nil:
		_, err := w.SpawnItem(kind.Item, p)
		return err
	case kind.Name == engine.PlayerRace && w.Player() != nil:
		return fault.Errorf("there are two players: one at %v, and another at %v", w.Player().Pos(), p).
			Fix("Keep one; a map has one player or none.")
	}
	_, err := w.Spawn(kind.Race, p)
	return err
}

func (m *Map) scatter(w *engine.World, s spawn) error {
	inside := w.Inside(state.Access)
	cells := inside.ItemScatterer(s.kind.Item)
	if s.kind.Race != nil {
		cells = inside.Scatterer(s.kind.Race)
	}
	if room := cells.Room(); s.count > room {
		const noRoom = "there is no room to spawn %d of '%s': the number of free cells is %d"
		return fault.Errorf(noRoom, s.count, s.kind.Name, room).Fix("Spawn fewer, or make the map larger.")
	}
	for range s.count {
		p, _ := cells.Next()
		if err := m.put(w, s.kind, p); err != nil {
			return err
		}
	}
	return nil
}
