package mapfile

import (
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
)

// Rulebook is all that a run takes from its map once the world is built. Saves and recordings store it.
type Rulebook struct {
	Title  string       `json:"title"`
	Game   string       `json:"game"`
	Map    string       `json:"map_file,omitzero"` // the name of its file, for another round
	Level  int          `json:"level,omitzero"`
	Levels int          `json:"levels,omitzero"`
	Kinds  []kinds.Spec `json:"kinds"`
}

// Rulebook returns the map's rulebook, with every kind that can be used.
func (m *Map) Rulebook() Rulebook {
	book := Rulebook{Title: m.Title, Game: m.game.Name, Map: m.Name, Level: m.Level, Levels: m.Levels}
	for _, k := range m.Kinds.All() {
		if !k.Broken() {
			book.Kinds = append(book.Kinds, k.Spec())
		}
	}
	return book
}

// ReopenOptions say how Reopen treats the files as they are now.
type ReopenOptions struct {
	File          content.File // what to blame for a fault
	Width, Height int
	Wrap          bool
	Param         data.Table
	Settings      []string // of --set
	FilesWin      bool     // a kind's file counts, even if it is not known to have changed
}

// Reopen makes a map of a rulebook. It has no grid, so it builds no world. A kind
// is as the book has it, unless its file has been changed since it was read.
func Reopen(p *content.Project, book Rulebook, how ReopenOptions) (*Map, error) {
	place := fault.Place{File: how.File.Name}
	m := &Map{
		File:   how.File,
		Title:  book.Title,
		Kinds:  kinds.Read(p),
		game:   kinds.Reference{Name: book.Game, Place: place},
		Width:  how.Width,
		Height: how.Height,
		Wrap:   how.Wrap,
		Param:  how.Param,
		Name:   book.Map,
		Level:  book.Level,
		Levels: book.Levels,
	}
	var faults []error
	for _, spec := range book.Kinds {
		faults = append(faults, m.Kinds.Restore(spec, how.FilesWin, place))
	}
	keys := slices.DeleteFunc(m.keys(), func(k settings.Key) bool {
		return !slices.Contains([]string{"title", "game", "param", "race", "item", "terrain"}, k.Name)
	})
	if err := fault.Join(append(faults, m.applyOverrides(how.Settings, keys))...); err != nil {
		return nil, err
	}
	return m, nil
}
