package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// keysOfTheRun are those that only the map which a run starts on can set.
var keysOfTheRun = []string{"game", "param", content.Races.Sort, content.Items.Sort, content.Terrains.Sort}

// ReadArea reads a map for a run that is under way, with that run's kinds. Each override is a KEY=VALUE.
func ReadArea(registry *kinds.Registry, file content.File, overrides []string) (*Map, error) {
	if isCollection(file, "") {
		return nil, fault.Errorf("%s is a collection of Sokoban levels", file.Name).Fix("Name a .map file.")
	}
	m := &Map{File: file, Kinds: registry, legend: map[rune]*kinds.Kind{}, joinsRun: true}
	front, err := m.readGrid(Choice{})
	if err != nil {
		return nil, file.BlameEncoding(err)
	}
	passOver := func(*settings.Node) error { return nil }
	refuse := func(n *settings.Node) error {
		return fault.Errorf("an area's 'set' cannot change '%s', since a run keeps its game, param and kinds", n.Key).
			Fix("Set it in the map that the game starts on, or assign the monsters' stats in game.on_enter.")
	}
	faults := []error{front.ReadKeys(m.areaKeys(passOver)), m.applyOverrides(overrides, m.areaKeys(refuse))}
	for _, s := range m.spawns {
		faults = append(faults, m.Kinds.Check(s.kind))
	}
	faults = append(faults, m.checkGridOrGenerator(), m.checkLayerCells(), m.readSymbols())
	if err := fault.Join(faults...); err != nil {
		return nil, file.BlameEncoding(err)
	}
	return m, nil
}

// areaKeys are the map's keys, with another reader for the keysOfTheRun.
func (m *Map) areaKeys(read func(*settings.Node) error) []settings.Key {
	keys := m.keys()
	for i, key := range keys {
		if slices.Contains(keysOfTheRun, key.Name) {
			keys[i] = settings.Key{Name: key.Name, Read: read}
		}
	}
	return keys
}

// BuildArea is Build for an area, which has no player of its own. start is where the map puts one, or the zero Cell.
func (m *Map) BuildArea(seed uint64) (built *state.World, start state.Cell, err error) {
	w, err := m.Build(seed)
	if err != nil {
		return nil, start, err
	}
	built = new(w.Inside(state.Access).State())
	if player := w.Player(); player != nil {
		start = state.Cell(player.Pos())
		built.TakeOut([]int{player.ID()})
		built.Trails = slices.DeleteFunc(built.Trails, func(t state.Trail) bool { return t.Race == engine.PlayerRace })
	}
	return built, start, nil
}

// IsDrawn reports whether the map has a grid, and not a generator.
func (m *Map) IsDrawn() bool { return m.rows != nil }

// drawnCells yields what the grid has in each cell, with its top left at corner. A blank is no cell.
func (m *Map) drawnCells(size grid.Size, corner engine.Point) iter.Seq2[engine.Point, *kinds.Kind] {
	return func(yield func(engine.Point, *kinds.Kind) bool) {
		for y, row := range m.rows {
			for x, symbol := range []rune(row) {
				isBlank := symbol == ' ' && m.legend[symbol] == nil
				if !isBlank && !yield(size.Step(corner, engine.Point{X: x, Y: y}), m.symbols[symbol]) {
					return
				}
			}
		}
	}
}

// Stamp draws the grid into a world, with its top left at corner. Its monsters and items stand on floor, and an @
// is only floor. If it does not fit, or somebody is in the way, it changes nothing and says why.
func (m *Map) Stamp(w *engine.World, corner engine.Point) error {
	size := w.Inside(state.Access).Size()
	far := size.Step(corner, engine.Point{X: m.Width - 1, Y: m.Height - 1})
	if !size.Contains(corner) || !size.Contains(far) || m.Width > size.Width || m.Height > size.Height {
		return errors.New("it does not fit on the map")
	}
	for p, kind := range m.drawnCells(size, corner) {
		takesCell := kind.Race != nil && kind.Name != engine.PlayerRace ||
			kind.Terrain != nil && kind.Terrain.Blocks != engine.BlocksNobody
		if other := w.MonsterAt(p); other != nil && takesCell {
			return fmt.Errorf("%v is in the way", other)
		}
	}
	// All the terrain comes first, since a monster's effects start as soon as it is there.
	for p, kind := range m.drawnCells(size, corner) {
		if err := w.SetTerrain(p, cmp.Or(kind.Terrain, m.floor)); err != nil {
			return err
		}
	}
	for p, kind := range m.drawnCells(size, corner) {
		if kind.Terrain == nil && kind.Name != engine.PlayerRace {
			_ = m.put(w, kind, p) // An item finds no room in a full cell, and the rest is stamped all the same.
		}
	}
	return nil
}
