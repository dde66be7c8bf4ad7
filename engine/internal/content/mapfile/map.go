// Package mapfile reads maps, drawn or generated, and builds their worlds. It runs no Lua.
package mapfile

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// Map is a map file, read and checked. It builds a world for any seed.
type Map struct {
	File          content.File
	Title, About  string
	Kinds         *kinds.Registry
	Param         data.Table
	Width         int
	Height        int
	Wrap          bool   // It is a torus.
	Name          string // of its file, without the folder
	Level, Levels int    // which it is of a collection, from 1; both are 0 for a plain map
	MisplacedKeys []settings.MisplacedKey

	game       kinds.Reference
	moves      engine.Moves
	stack      int
	order      state.Order
	layers     []*layer
	generation generation
	spawns     []spawn
	duel       [2]duellists // both nil unless Stage has been called
	rows       []string
	topLine    int                  // the file's line of the first row
	legend     map[rune]*kinds.Kind // from [legend], or from the file's format
	symbols    map[rune]*kinds.Kind // for each symbol in rows
	beneath    map[rune]*kinds.Kind // the terrain under some of those
	floor      *engine.Terrain
	joinsRun   bool // It is an area or a vault, so it must not change the kinds.
}

// DefaultGame is the game of a map that names none.
const DefaultGame = "classic"

// spawn is an entry of [spawn]: so many of a kind, on random free cells.
type spawn struct {
	kind  *kinds.Kind
	count int
	place fault.Place
}

// Read reads a map with the project's kinds. Each override is a KEY=VALUE of --set.
func Read(p *content.Project, file content.File, overrides []string) (*Map, error) {
	return ReadLevel(p, file, 0, overrides)
}

// ReadLevel is Read for one level of a collection, from 1. 0 is the first, or the only.
func ReadLevel(p *content.Project, file content.File, level int, overrides []string) (*Map, error) {
	return ReadChoice(p, file, Choice{Level: level, Settings: overrides})
}

// ReadChoice is ReadLevel for a command that may also choose the game, which can decide the file's format.
func ReadChoice(p *content.Project, file content.File, choice Choice) (*Map, error) {
	m := unread(p, file)
	if err := m.read(choice); err != nil {
		return nil, file.BlameEncoding(err)
	}
	return m, nil
}

// unread returns a map that has only its defaults.
func unread(p *content.Project, file content.File) *Map {
	name := filepath.Base(file.Name)
	return &Map{
		File: file, Name: name, Title: strings.TrimSuffix(name, filepath.Ext(name)),
		Kinds: kinds.Read(p), game: kinds.Reference{Name: DefaultGame}, legend: map[rune]*kinds.Kind{},
	}
}

// read fills in the map from its file and the overrides.
func (m *Map) read(choice Choice) error {
	front, err := m.readGrid(choice)
	if err != nil {
		return err
	}
	keys := m.keys()
	m.MisplacedKeys = front.MisplacedKeys(keys)
	faults := []error{front.ReadKeys(keys), m.applyOverrides(choice.Settings, keys), m.inferSokobanLegend(choice)}
	for _, s := range m.spawns {
		faults = append(faults, m.Kinds.Check(s.kind))
	}
	return fault.Join(append(faults, m.checkGridOrGenerator(), m.checkLayerCells(), m.readSymbols())...)
}

// Game returns the script of the map's game.
func (m *Map) Game() (content.File, error) {
	file, err := m.Kinds.Project.Read(content.Games, m.game.Name)
	if err != nil {
		return content.File{}, m.game.Place.Or(err)
	}
	return file, nil
}

// NamesNoGame reports whether a map with a grid plays the default game for want of another.
func (m *Map) NamesNoGame() bool {
	return m.game == kinds.Reference{Name: DefaultGame} && m.rows != nil
}

// Placed returns the kinds that the grid and [spawn] put on the map.
func (m *Map) Placed() []*kinds.Kind {
	present := map[*kinds.Kind]bool{}
	for _, k := range m.symbols {
		present[k] = true
	}
	for _, s := range m.spawns {
		present[s.kind] = true
	}
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *kinds.Kind) bool { return !present[k] })
}

// Cast returns the races that are on the map at the start.
func (m *Map) Cast() []*kinds.Kind {
	return slices.DeleteFunc(m.Placed(), func(k *kinds.Kind) bool { return k.Race == nil })
}

// HasPlayer reports whether the grid or [spawn] puts a player on the map.
func (m *Map) HasPlayer() bool {
	for _, k := range m.symbols {
		if k.Name == engine.PlayerRace {
			return true
		}
	}
	return slices.ContainsFunc(m.spawns, func(s spawn) bool { return s.kind.Name == engine.PlayerRace && s.count > 0 })
}

// Symbol is how the map's file would write a kind, given its name and its char.
func (m *Map) Symbol(name string, char rune) rune {
	for _, symbol := range slices.Sorted(maps.Keys(m.legend)) {
		if m.legend[symbol].Name == name && m.symbols[symbol] != nil {
			return symbol
		}
	}
	return char
}

// KindOf is the name of what a symbol stands for on this map, or "".
func (m *Map) KindOf(symbol rune) string {
	if kind, err := m.kindOfSymbol(symbol); err == nil {
		return kind.Name
	}
	return ""
}
