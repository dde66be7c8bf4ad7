package mapfile

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

// What a duel has unless it is told otherwise.
const (
	DuelMap  = "ring"
	DuelGame = "duel"
	// guestRace is the race that a guest's mind controls.
	guestRace = "monster"
)

// Duel is two sides, in the words of the command line.
type Duel struct {
	Sides [2]string
	Race  string // the squads of a side that is a folder or a script
}

var (
	versus         = regexp.MustCompile(`(?i)(^|\s+)(vs?\.?|versus)(\s+|$)`)
	squadSeparator = regexp.MustCompile(`(?i)\s*[+,]\s*|\s+and\s+`)
	squadText      = regexp.MustCompile(`^(?:(\d+)\s*x?\s+)?(\S.*)$`)
)

// NamesDuel reports whether some words have a "vs" in them.
func NamesDuel(words string) bool { return strings.Contains(words, " ") && versus.MatchString(words) }

// Entrants splits the words of a command line: at each "vs" if there is one, and otherwise as they came.
func Entrants(disk files.Disk, words []string) ([]string, error) {
	entrants := slices.Clone(words)
	if line := strings.Join(words, " "); versus.MatchString(line) {
		entrants = versus.Split(line, -1)
	}
	for i := range entrants {
		entrants[i] = strings.TrimSpace(entrants[i])
	}
	// A pattern such as class/* also matches files that are not scripts.
	entrants = slices.DeleteFunc(entrants, func(path string) bool {
		return disk.IsFile(path) && filepath.Ext(path) != "" && !content.Minds.Holds(path)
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
	_, err := project.Disk.Stat(entrant)
	return err == nil || strings.ContainsAny(entrant, `/\`)
}

// Read returns the two sides, with their squads.
func (d Duel) Read(project *content.Project) (sides [2]Side, err error) {
	for i, words := range d.Sides {
		sides[i].Name = words
		if IsGuest(words, project) {
			if _, err := project.Disk.Stat(words); err != nil {
				return sides, fault.Place{File: words}.Errorf("there is no such folder or script").
					Fix("Check the path.")
			}
			sides[i].Guest = words
			words = cmp.Or(d.Race, guestRace)
		}
		if sides[i].Squads, err = parseSquads(words); err != nil {
			return sides, err
		}
	}
	sides[1].Name = d.Team(1)
	return sides, nil
}

// parseSquads reads a side such as "2 jackal + archer".
func parseSquads(side string) (squads []Squad, err error) {
	for _, squad := range squadSeparator.Split(side, -1) {
		m := squadText.FindStringSubmatch(squad)
		count := 0
		if m != nil {
			count, _ = strconv.Atoi(cmp.Or(m[1], "1"))
		}
		if count < 1 || count > 1e9 {
			return squads, fault.Errorf("%q is no side", side).
				Fix(`A side is like "kobold", "3 jackal" or "2 jackal + archer".`)
		}
		squads = append(squads, Squad{Count: count, Race: m[2]})
	}
	return squads, nil
}

// Team is the name of a side's team, from 0.
func (d Duel) Team(side int) string {
	if side == 1 && d.Sides[0] == d.Sides[1] {
		return d.Sides[1] + " (2)"
	}
	return d.Sides[side]
}

func (d Duel) String() string { return d.Sides[0] + " vs " + d.Sides[1] }
