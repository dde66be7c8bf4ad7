package mapfile

import (
	"cmp"
	"path/filepath"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/settings"
)

// Choice is what a command says about the map that it names.
type Choice struct {
	Level    int      // which level of a collection, from 1; 0 is the first, or the only
	Game     string   // what --game names, or ""
	Settings []string // each is a KEY=VALUE of --set
}

// game is the name of the game that --game or --set chooses, without its folder and its extension, or "".
func (c Choice) game() string {
	var set string
	for _, override := range c.Settings {
		table, err := settings.ParseOverride(override)
		if err == nil && text.Fold(table.Children[0].Key) == "game" {
			set = table.Children[0].Text
		}
	}
	chosen := cmp.Or(c.Game, set)
	if chosen == "" {
		return ""
	}
	return content.Games.NameOf(filepath.Base(chosen))
}
