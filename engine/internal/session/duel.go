package session

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

// setUpDuel makes a duel of a setup's map. A mind that will not load fails when it first thinks,
// and so is blamed on its side.
func (s *Setup) setUpDuel() (*Setup, error) {
	sides, err := s.Duel.Read(s.Project)
	if err == nil {
		err = s.Map.Stage(sides)
	}
	if err == nil {
		err = s.findDuelGame()
	}
	if err != nil {
		return nil, err
	}
	s.warnOfSpawns()
	return s.loadScripts(nil)
}

// findDuelGame reads the game that was asked for, or else the duel's. A map's own game is passed over, since it
// expects the player and the monsters that stay away.
func (s *Setup) findDuelGame() error {
	setsGame := func(setting string) bool { return settingPath(setting)[0] == "game" }
	if slices.ContainsFunc(s.Set, setsGame) {
		return s.findGame(s.Game)
	}
	return s.findGame(cmp.Or(s.Game, mapfile.DuelGame))
}

// warnOfSpawns warns of each setting that spawns monsters, which a duel leaves out as it does the map's own.
func (s *Setup) warnOfSpawns() {
	for _, setting := range s.Set {
		path := settingPath(setting)
		if len(path) != 2 || path[0] != "spawn" {
			continue
		}
		if _, isRace := s.Project.Lookup(content.Races, path[1]); isRace {
			s.Warnings = append(s.Warnings, setting+" changes nothing, since only the two sides come to a duel.")
		}
	}
}

// settingPath returns the parts of the key of a KEY=VALUE, in lower case.
func settingPath(setting string) []string {
	key, _, _ := strings.Cut(setting, "=")
	return strings.Split(strings.ToLower(strings.TrimSpace(key)), ".")
}

// LoadDuellists returns the faults of the two sides' minds that show before they think.
func (s *Setup) LoadDuellists() error { return s.runtime.LoadMinds(s.Map.Duellists()) }
