package session

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

// What a duel has unless it is told otherwise.
const (
	DuelMap  = "ring"
	duelGame = "duel"
	// guestRace is the body that a folder's mind fights in.
	guestRace = "monster"
)

// Duel is two sides, in the words of the command line.
type Duel struct {
	Sides [2]string
	Race  string // the squads of a side that is a folder or a script
}

var (
	versus    = regexp.MustCompile(`(?i)(^|\s+)(vs?\.?|versus)(\s+|$)`)
	plus      = regexp.MustCompile(`(?i)\s*[+,]\s*|\s+and\s+`)
	squadText = regexp.MustCompile(`^(?:(\d+)\s*x?\s+)?(\S.*)$`)
)

// Entrants splits the words of a command line: at each "vs" if there is one, and otherwise as they came.
func Entrants(words []string) ([]string, error) {
	entrants := slices.Clone(words)
	if line := strings.Join(words, " "); versus.MatchString(line) {
		entrants = versus.Split(line, -1)
	}
	for i := range entrants {
		entrants[i] = strings.TrimSpace(entrants[i])
	}
	entrants = slices.DeleteFunc(entrants, func(path string) bool { // which a pattern such as class/* brings along
		info, err := os.Stat(path)
		return err == nil && !info.IsDir() && filepath.Ext(path) != "" && !content.Minds.Holds(path)
	})
	if len(entrants) < 2 || slices.Contains(entrants, "") {
		return nil, fault.Errorf("a duel takes two sides").Fix(`For example: "3 jackal vs kobold"`)
	}
	return entrants, nil
}

// IsGuest reports whether an entrant is a folder or a script, and no race of the project.
func IsGuest(entrant string, project *content.Project) bool {
	if _, isRace := project.Lookup(content.Races, entrant); isRace && filepath.Base(entrant) == entrant {
		return false
	}
	_, err := os.Stat(entrant)
	return err == nil || strings.ContainsAny(entrant, `/\`)
}

func (d Duel) sides(project *content.Project) (sides [2]content.Side, err error) {
	for i, words := range d.Sides {
		if sides[i].Name = words; IsGuest(words, project) {
			if _, err := os.Stat(words); err != nil {
				return sides, fault.Place{File: words}.Errorf("there is no such folder or script").Fix("Check the path.")
			}
			sides[i].Guest, words = words, cmp.Or(d.Race, guestRace)
		}
		for _, squad := range plus.Split(words, -1) {
			m := squadText.FindStringSubmatch(squad)
			count := 0
			if m != nil {
				count, _ = strconv.Atoi(cmp.Or(m[1], "1"))
			}
			if count < 1 || count > 1e9 {
				return sides, fault.Errorf("%q is no side", words).Fix(`A side is like "kobold", "3 jackal" or "2 jackal + archer".`)
			}
			sides[i].Squads = append(sides[i].Squads, content.Squad{Count: count, Race: m[2]})
		}
	}
	sides[1].Name = d.Team(1)
	return sides, nil
}

// Team is the name of a side's team, from 0.
func (d Duel) Team(side int) string {
	if side == 1 && d.Sides[0] == d.Sides[1] {
		return d.Sides[1] + " (2)"
	}
	return d.Sides[side]
}

func (d Duel) String() string { return d.Sides[0] + " vs " + d.Sides[1] }

// stage makes a duel of a setup's map. A mind that will not load fails when it first thinks, and so is blamed on its side.
func (s *Setup) stage() (*Setup, error) {
	sides, err := s.Duel.sides(s.Project)
	if err == nil {
		err = s.Map.Stage(sides)
	}
	if err == nil {
		err = s.findDuelRules()
	}
	if err != nil {
		return nil, err
	}
	s.warnOfSpawns()
	return s.loadScripts(nil)
}

// findDuelRules reads the game that was asked for, or else the duel's. A map's own game is passed over, since it
// expects the player and the monsters that stay away.
func (s *Setup) findDuelRules() error {
	setsGame := func(setting string) bool { return settingPath(setting)[0] == "game" }
	if slices.ContainsFunc(s.Set, setsGame) {
		return s.findRules(s.Game)
	}
	return s.findRules(cmp.Or(s.Game, duelGame))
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
