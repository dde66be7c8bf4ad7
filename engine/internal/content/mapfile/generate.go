package mapfile

import (
	"cmp"
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile/dungeon"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// dungeonStream is the generators' random stream, which is none of the engine's.
const dungeonStream = -100

// generation holds the keys of a map whose grid is generated from the seed.
type generation struct {
	generator     *dungeon.Generator
	place         fault.Place // of any of the keys
	width, height int
	wall          *engine.Terrain
}

func (g *generation) keys() []settings.Key {
	var names []string
	for _, generator := range dungeon.Generators {
		names = append(names, generator.Name)
	}
	var chosen uint8
	notingPlace := func(k settings.Key) settings.Key {
		return settings.Key{Name: k.Name, Read: func(n *settings.Node) error {
			g.place = n.Place
			return k.Read(n)
		}}
	}
	return []settings.Key{
		notingPlace(settings.Key{Name: "generate", Read: func(n *settings.Node) error {
			err := settings.ChoiceKey("generate", &chosen, names...).Read(n)
			g.generator = &dungeon.Generators[chosen]
			return err
		}}),
		notingPlace(settings.WholeKey("width", &g.width, dungeon.MinSide, engine.MaxSide)),
		notingPlace(settings.WholeKey("height", &g.height, dungeon.MinSide, engine.MaxSide)),
	}
}

// checkGridOrGenerator checks that the map has either a grid or a generator.
func (m *Map) checkGridOrGenerator() error {
	switch g := &m.generation; {
	case g.generator != nil && m.rows != nil:
		return g.place.Errorf("a generated map has no grid of its own, and this one has one from line %d", m.topLine).
			Fix("Remove the grid, or 'generate'.")
	case g.generator != nil:
		return m.prepareGeneration()
	case m.rows == nil:
		return m.File.Line(m.topLine).Errorf("the map is empty").
			Fix("Draw at least one row, with # for walls, . for floor and @ for the player.")
	case g.width != 0 || g.height != 0:
		return g.place.Errorf("'width' and 'height' are for generated maps; a grid is as large as it is drawn").
			Fix("Remove them.")
	}
	return nil
}

// prepareGeneration sets the size, and makes the player the first spawn, unless the map says otherwise.
func (m *Map) prepareGeneration() error {
	m.Width, m.Height = cmp.Or(m.generation.width, 80), cmp.Or(m.generation.height, 20)
	wall, err := m.Kinds.Named(kinds.WallName, content.Terrains)
	if err != nil {
		return err
	}
	m.generation.wall = wall.Terrain
	if slices.ContainsFunc(m.spawns, func(s spawn) bool { return s.kind.Name == engine.PlayerRace }) {
		return nil
	}
	player, err := m.Kinds.Named(engine.PlayerRace, content.Races)
	m.spawns = slices.Insert(m.spawns, 0, spawn{kind: player, count: 1, place: m.generation.place})
	return err
}

func (g *generation) dig(w *engine.World) error {
	if g.generator == nil {
		return nil
	}
	size := grid.Size{Width: w.Width(), Height: w.Height()}
	plan := g.generator.Make(size, portable.NewRandom(w.Seed(), dungeonStream))
	var rooms []state.Room
	for _, room := range plan.Rooms {
		span := room.BottomRight.Sub(room.TopLeft)
		rooms = append(rooms, state.Room{Cell: state.Cell(room.TopLeft), Width: span.X + 1, Height: span.Y + 1})
	}
	w.Inside(state.Access).SetRooms(rooms)
	for cell := range size.Cells() {
		if p := size.At(cell); !plan.Floor(p) {
			if err := w.SetTerrain(p, g.wall); err != nil {
				return err
			}
		}
	}
	return nil
}
