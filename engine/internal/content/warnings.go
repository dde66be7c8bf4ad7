package content

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

var word = regexp.MustCompile(`\w+`)

// Warnings are about what is allowed, but looks like a mistake that would pass in silence.
// settings are those of --set, and ownGame says that rules are the map's own.
func (m *Map) Warnings(rules File, settings []string, ownGame bool) []string {
	warnings, strays := m.Unhooked(ownGame), m.Strays()
	if len(settings)+len(strays) == 0 {
		return warnings
	}
	source := allSource(m.Kinds.project.Fresh(), m, rules)
	for _, stray := range strays {
		if !regexp.MustCompile(`param\W+` + regexp.QuoteMeta(stray.Key) + `\b`).MatchString(source) {
			warnings = append(warnings, fmt.Sprintf("%v: '%s' stands below [param], where no script reads it. To make it a setting, move it above [param].", stray.Place, stray.Key))
		}
	}
	return append(warnings, idleSettings(m, source, settings)...)
}

// allSource is the text of every script that a run could use.
func allSource(project *Project, level *Map, rules File) string {
	sources := []string{rules.Text}
	for _, kind := range level.Kinds.All() {
		if kind.AI() != "" {
			mind, _ := project.Read(Minds, kind.AI())
			sources = append(sources, mind.Text)
		}
	}
	for _, module := range project.List(Modules) {
		file, _ := module.Read()
		sources = append(sources, file.Text)
	}
	return strings.Join(sources, " ")
}

// idleSettings warns of each --set that nothing can read: a parameter that no script names, or
// a race that is nowhere in the run. Such a slip would otherwise look like a finding of no effect.
func idleSettings(level *Map, source string, settings []string) (warnings []string) {
	named := map[string]bool{}
	for _, w := range word.FindAllString(source, -1) {
		named[w] = true
	}
	for _, setting := range settings {
		key, _, _ := strings.Cut(setting, "=")
		path := strings.Split(strings.TrimSpace(key), ".")
		if at := slices.Index(path, "param"); at >= 0 && at+1 < len(path) && !named[path[at+1]] {
			warning := fmt.Sprintf("no script reads %s.", key)
			if near := fault.Nearest(path[at+1], slices.Sorted(maps.Keys(named))); near != "" {
				warning += fmt.Sprintf(" Did you mean '%s'?", near)
			}
			warnings = append(warnings, warning)
		} else if level.duel[0] != nil && path[0] == Races.Sort && len(path) > 1 && !level.InDuel(path[1]) {
			warnings = append(warnings, fmt.Sprintf("%s changes nothing, since no %s is in this duel.", key, path[1]))
		}
	}
	return warnings
}
