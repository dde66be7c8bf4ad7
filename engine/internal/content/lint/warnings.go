// Package lint describes a project's files, and warns of what is allowed but looks like a mistake.
package lint

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/content/settings"
)

// Warnings lists what is allowed, but looks like a mistake that would otherwise go unnoticed.
// overrides are those of --set, and ownGame says that rules is the game that the map itself chose.
func Warnings(m *mapfile.Map, rules content.File, overrides []string, ownGame bool) []string {
	warnings := append(unusedMinds(m), unlistedActions(m)...)
	if ownGame {
		warnings = append(warnings, unusedGame(m)...)
	}
	misplaced := slices.Clone(m.MisplacedKeys)
	for _, k := range ownRaces(m) {
		misplaced = append(misplaced, k.MisplacedKeys...)
	}
	if len(overrides)+len(misplaced) == 0 {
		return warnings
	}
	source := allSource(m, rules)
	return slices.Concat(warnings, unreadKeys(misplaced, source), unusedOverrides(m, source, overrides))
}

// ownRaces returns the project's own races that start on the map or in its duel.
func ownRaces(m *mapfile.Map) (races []*kinds.Kind) {
	cast := m.Cast()
	for _, k := range m.Kinds.All() {
		isOwnRace := k.OnDisk && k.Race != nil && k.Race.Side == ""
		if isOwnRace && (slices.Contains(cast, k) || m.InDuel(k.Name)) {
			races = append(races, k)
		}
	}
	return races
}

// unusedMinds warns of each script that is named after a race without a mind. The name alone does not make it run.
func unusedMinds(m *mapfile.Map) (warnings []string) {
	const format = "%s has no mind, so it stands still. To use %s, add: ai = %q"
	for _, k := range ownRaces(m) {
		if mind := m.Kinds.Project.Exact(content.Minds, k.Name); mind.OnDisk && k.AI() == "" {
			warnings = append(warnings, fmt.Sprintf(format, k.File, mind.File, k.Name))
		}
	}
	return warnings
}

// actCall matches a call of act, with its name if that is written out. It matches comments too, to pass over them.
var actCall = regexp.MustCompile(`--.*|\bact\(\s*["']([^"'\n]+)["']`)

// unlistedActions warns of each action that a race's mind asks for, and that no race with that mind may take.
func unlistedActions(m *mapfile.Map) (warnings []string) {
	const format = "%s asks for the action '%s', which %s does not list, so act gives nil. " +
		"Put it in the race's list: actions = [%[2]q]"
	project := m.Kinds.Project.Fresh() // What is read here must not count as used by the run.
	for _, k := range ownRaces(m) {
		if k.AI() == "" {
			continue
		}
		mind, _ := project.Read(content.Minds, k.AI())
		for _, match := range actCall.FindAllStringSubmatch(mind.Text, -1) {
			action, exists := project.Lookup(content.Actions, match[1])
			mayTakeIt := func(other *kinds.Kind) bool {
				return other.Race != nil && other.AI() == k.AI() && slices.Contains(other.Race.Actions, action.Name)
			}
			warning := fmt.Sprintf(format, mind.Name, action.Name, k.File)
			if exists && !slices.ContainsFunc(m.Kinds.All(), mayTakeIt) && !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}

// unusedGame warns of a game that is named after a map that does not choose it.
func unusedGame(m *mapfile.Map) []string {
	const format = "%s names no game, so it plays %s. To use %s, put game = %q between two lines of +++ at its top."
	game := m.Kinds.Project.Exact(content.Games, content.Maps.NameOf(m.Name))
	if !game.OnDisk || game.Name == mapfile.DefaultGame || !m.NamesNoGame() {
		return nil
	}
	return []string{fmt.Sprintf(format, m.File.Name, mapfile.DefaultGame, game.File, game.Name)}
}

// allSource is the text of every script that a run could use.
func allSource(m *mapfile.Map, rules content.File) string {
	project := m.Kinds.Project.Fresh() // What is read here must not count as used by the run.
	sources := []string{rules.Text}
	for _, kind := range m.Kinds.All() {
		if kind.AI() != "" {
			mind, _ := project.Read(content.Minds, kind.AI())
			sources = append(sources, mind.Text)
		}
	}
	for _, folder := range []content.Folder{content.Actions, content.Effects, content.Modules} {
		for _, entry := range project.List(folder) {
			file, _ := entry.Read()
			sources = append(sources, file.Text)
		}
	}
	return strings.Join(sources, " ")
}

// unreadKeys warns of each misplaced key that no script reads as a free value.
func unreadKeys(misplaced []settings.MisplacedKey, source string) (warnings []string) {
	const format = "%v: '%s' stands below [%s], where no script reads it. " +
		"To make it a setting, move it above [%[3]s]."
	for _, key := range misplaced {
		if !regexp.MustCompile(key.Table + `\W+` + regexp.QuoteMeta(key.Key) + `\b`).MatchString(source) {
			warnings = append(warnings, fmt.Sprintf(format, key.Place, key.Key, key.Table))
		}
	}
	return warnings
}

var wordPattern = regexp.MustCompile(`\w+`)

// unusedOverrides warns of each --set that nothing can read: a parameter that no script names, or a race that
// is not in the duel. Such a mistake would otherwise look like a finding that the value has no effect.
func unusedOverrides(m *mapfile.Map, source string, overrides []string) (warnings []string) {
	named := map[string]bool{}
	for _, word := range wordPattern.FindAllString(source, -1) {
		named[word] = true
	}
	for _, override := range overrides {
		key, _, _ := strings.Cut(override, "=")
		path := strings.Split(strings.TrimSpace(key), ".")
		at := slices.Index(path, "param")
		namesParam := at >= 0 && at+1 < len(path)
		namesRace := path[0] == content.Races.Sort && len(path) > 1
		switch {
		case namesParam && !named[path[at+1]]:
			warning := fmt.Sprintf("no script reads %s.", key)
			if near := fault.Nearest(path[at+1], slices.Sorted(maps.Keys(named))); near != "" {
				warning += fmt.Sprintf(" Did you mean '%s'?", near)
			}
			warnings = append(warnings, warning)
		case namesRace && m.IsDuel() && !m.InDuel(path[1]) && !named[path[1]]: // a script that names it may spawn it
			warnings = append(warnings, fmt.Sprintf("%s changes nothing, since no %s is in this duel.", key, path[1]))
		}
	}
	return warnings
}
