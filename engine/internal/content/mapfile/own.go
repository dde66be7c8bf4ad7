package mapfile

import (
	"slices"

	"monsterm/engine/internal/content"
)

// Own returns a project's own maps. Those that play one of its own games come first, since a game starts on one of
// those.
func Own(p *content.Project) []content.Entry {
	var starts, others []content.Entry
	for _, entry := range p.List(content.Maps) {
		if !entry.OnDisk {
			continue
		}
		if PlaysOwnGame(p, entry) {
			starts = append(starts, entry)
		} else {
			others = append(others, entry)
		}
	}
	return slices.Concat(starts, others)
}

// PlaysOwnGame reports whether a map names a game that is on the disk.
func PlaysOwnGame(p *content.Project, entry content.Entry) bool {
	file, _ := entry.Read()
	m := unread(p, file)
	_ = m.read(Choice{}) // A map with a fault counts as far as it can be read.
	game, _ := p.Lookup(content.Games, m.game.Name)
	return game.OnDisk
}

// GameName is that of the game which the map names, or DefaultGame.
func (m *Map) GameName() string { return content.Games.NameOf(m.game.Name) }
