package content

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Map is a map file, read and checked. It builds a world for any seed.
type Map struct {
	File          File
	Title, About  string
	Kinds         *Registry
	Param         data.Table
	Width         int
	Height        int
	Name          string // of its file, without the folder
	Level, Levels int    // which it is of a collection, from 1; both are 0 for a plain map

	game    reference
	moves   engine.Moves
	stack   int
	recipe  recipe
	spawns  []spawn
	strays  []Stray
	duel    [2]duellists // or nil
	rows    []string
	topLine int            // the file's line of the first row
	symbols map[rune]*Kind // for each symbol in rows
	beneath map[rune]*Kind // the terrain under some of those
	floor   *engine.Terrain
}

// DefaultGame is that of a map that names none.
const DefaultGame = "classic"

type spawn struct {
	kind  *Kind
	count int
	place fault.Place
}

// ReadMap reads a map with the project's kinds. Each setting is a KEY=VALUE of --set.
func (p *Project) ReadMap(file File, settings []string) (*Map, error) {
	return p.ReadLevel(file, 0, settings)
}

// ReadLevel is ReadMap for one level of a collection, from 1. 0 is the first, or the only.
func (p *Project) ReadLevel(file File, level int, settings []string) (*Map, error) {
	return p.ReadChoice(file, Choice{Level: level, Settings: settings})
}

// ReadChoice is ReadLevel for a command that may also choose the game, which can decide the file's format.
func (p *Project) ReadChoice(file File, choice Choice) (*Map, error) {
	name := filepath.Base(file.Name)
	m := &Map{
		File: file, Name: name, Title: strings.TrimSuffix(name, filepath.Ext(name)),
		Kinds: p.Registry(), game: reference{name: DefaultGame},
	}
	if err := m.read(choice); err != nil {
		return nil, file.blameEncoding(err)
	}
	return m, nil
}

// read fills in the map from its file and the settings.
func (m *Map) read(choice Choice) error {
	front, err := m.split(choice)
	if err != nil {
		return err
	}
	keys := m.keys()
	m.strays = front.strays(keys)
	faults := []error{front.readKeys(keys), m.apply(choice.Settings, keys), m.settleSokobanSymbols(choice)}
	for _, s := range m.spawns {
		faults = append(faults, m.Kinds.Check(s.kind))
	}
	return fault.Join(append(faults, m.settleSize(), m.readSymbols())...)
}

// apply reads each KEY=VALUE of --set.
func (m *Map) apply(settings []string, keys []key) error {
	var faults []error
	for _, setting := range settings {
		table, err := parseSetting(setting)
		if err == nil {
			err = table.readKeys(keys)
		}
		if name, _, dotted := strings.Cut(setting, "."); err != nil && dotted && !hasKey(keys, fold(name)) {
			if kinds := m.Kinds.byName[fold(name)]; kinds != nil {
				key, _, _ := strings.Cut(setting, "=")
				err = fault.Of(err).Fix("Did you mean '%s.%s'?", kinds[0].Folder.Sort, key)
			}
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// Game returns the script of the map's game.
func (m *Map) Game() (File, error) {
	file, err := m.Kinds.project.Read(Games, m.game.name)
	if err != nil {
		return File{}, m.game.place.Or(err)
	}
	return file, nil
}

// Cast returns the races that are on the map at the start.
func (m *Map) Cast() []*Kind {
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *Kind) bool {
		for _, used := range m.symbols {
			if used == k {
				return k.Race == nil
			}
		}
		return k.Race == nil || !slices.ContainsFunc(m.spawns, func(s spawn) bool { return s.kind == k })
	})
}

// Symbol is how the map's file would write a kind, given its name and its char.
func (m *Map) Symbol(name string, char rune) rune {
	for _, symbol := range slices.Sorted(maps.Keys(m.Kinds.legend)) {
		if m.Kinds.legend[symbol].Name == name && m.symbols[symbol] != nil {
			return symbol
		}
	}
	return char
}

// KindOf is the name of what a symbol stands for on this map, or "".
func (m *Map) KindOf(symbol rune) string {
	if kind, err := m.Kinds.bySymbol(symbol); err == nil {
		return kind.Name
	}
	return ""
}

func (m *Map) keys() []key {
	keys := []key{
		textKey("title", &m.Title, "Bat and dragon"),
		textKey("about", &m.About, "Two monsters chase you."),
		referenceKey("game", &m.game, Games, "classic"),
		choiceKey("moves", &m.moves, engine.Moves8.String(), engine.Moves4.String(), engine.Moves8NoCorners.String()),
		{name: "legend", read: func(n *node) error { return n.eachEntry(m.readLegend) }},
		{name: "spawn", read: func(n *node) error { return n.eachEntry(m.readSpawn) }},
		wholeKey("stack", &m.stack, 1, 1000),
		paramKey(&m.Param),
	}
	keys = append(keys, m.recipe.keys()...)
	for _, folder := range kindFolders {
		keys = append(keys, key{name: folder.Sort, read: func(n *node) error {
			return n.eachEntry(func(changes *node) error { return m.changeKind(folder, changes) })
		}})
	}
	return keys
}

func (m *Map) readLegend(n *node) error {
	char, err := symbol(n.place, n.key)
	if _, notSymbol := symbol(n.place, n.text); err != nil && notSymbol == nil {
		return fault.Of(err).Fix("The symbol comes first: %q = %q", n.text, n.key)
	} else if err != nil {
		return err
	}
	name, err := n.string("bat")
	if err != nil {
		return err
	}
	kind, err := m.Kinds.find(name, kindFolders...)
	if err != nil {
		m.Kinds.legend[char] = &Kind{err: n.place.Or(err)} // so that the grid doesn't call the symbol unknown too
		return n.place.Or(err)
	}
	m.Kinds.legend[char] = kind
	return nil
}

func (m *Map) readSpawn(n *node) error {
	kind, err := m.Kinds.find(n.key, Races, Items)
	if err != nil {
		return n.place.Or(err)
	}
	s := spawn{kind: kind, count: 1, place: n.place}
	if err := wholeKey(n.key, &s.count, 0, engine.MaxMonsters).read(n); err != nil {
		return err
	}
	if i := slices.IndexFunc(m.spawns, func(old spawn) bool { return old.kind == kind }); i >= 0 {
		m.spawns[i] = s
	} else {
		m.spawns = append(m.spawns, s)
	}
	return nil
}

func (m *Map) changeKind(folder Folder, changes *node) error {
	kind, err := m.Kinds.find(changes.key, folder)
	if err != nil {
		return changes.place.Or(err)
	}
	if changes.text != "" {
		return changes.place.Errorf("this names the %s '%s', but none of its keys", folder.Sort, kind.Name).
			Fix("For example: %s.%s.color=4", folder.Sort, kind.Name)
	}
	return kind.change(changes)
}
