package mapfile

import (
	"slices"

	"monsterm/engine/internal/content"
)

// Own returns a project's own maps. Those that play one of its own games come first, since a game starts on one of
// those, and among them the drawn ones come before the generated.
func Own(p *content.Project) []content.Entry {
	var drawn, generated, others []content.Entry
	for _, entry := range p.List(content.Maps) {
		if !entry.OnDisk {
			continue
		}
		switch m := skim(p, entry); {
		case !m.playsOwnGame(p):
			others = append(others, entry)
		case m.IsDrawn():
			drawn = append(drawn, entry)
		default:
			generated = append(generated, entry)
		}
	}
	return slices.Concat(drawn, generated, others)
}

// PlaysOwnGame reports whether a map names a game that is on the disk.
func PlaysOwnGame(p *content.Project, entry content.Entry) bool {
	return skim(p, entry).playsOwnGame(p)
}

// skim reads a map as far as it can be read, whatever its faults.
func skim(p *content.Project, entry content.Entry) *Map {
	file, _ := entry.Read()
	m := unread(p, file)
	_ = m.read(Choice{})
	return m
}

func (m *Map) playsOwnGame(p *content.Project) bool {
	game, _ := p.Lookup(content.Games, m.game.Name)
	return game.OnDisk
}

// GameName is that of the game which the map names, or DefaultGame.
func (m *Map) GameName() string { return content.Games.NameOf(m.game.Name) }
