package session

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

var word = regexp.MustCompile(`\w+`)

// Doubts warns of what is allowed, but looks like a slip that would pass in silence.
func (s *Setup) Doubts() []string {
	return slices.Concat(s.Warnings, doubts(s.Project, s.Map, s.rules.File, s.Options))
}

func doubts(project *content.Project, level *content.Map, rules content.File, o Options) []string {
	warnings, strays := level.Unhooked(o.Game == "" && o.Duel == nil), level.Strays()
	if len(o.Set)+len(strays) == 0 {
		return warnings
	}
	source := allSource(project.Fresh(), level, rules)
	for _, stray := range strays {
		if !regexp.MustCompile(`param\W+` + regexp.QuoteMeta(stray.Key) + `\b`).MatchString(source) {
			warnings = append(warnings, fmt.Sprintf("%v: '%s' stands below [param], where no script reads it. To make it a setting, move it above [param].", stray.Place, stray.Key))
		}
	}
	return append(warnings, idleSettings(level, source, o)...)
}

// allSource is the text of every script that a run could use.
func allSource(project *content.Project, level *content.Map, rules content.File) string {
	sources := []string{rules.Text}
	for _, kind := range level.Kinds.All() {
		if kind.AI() != "" {
			mind, _ := project.Read(content.Minds, kind.AI())
			sources = append(sources, mind.Text)
		}
	}
	for _, module := range project.List(content.Modules) {
		file, _ := module.Read()
		sources = append(sources, file.Text)
	}
	return strings.Join(sources, " ")
}

// idleSettings warns of each --set that nothing can read: a parameter that no script names, or
// a race that is nowhere in the run. Such a slip would otherwise look like a finding of no effect.
func idleSettings(level *content.Map, source string, o Options) (warnings []string) {
	named := map[string]bool{}
	for _, w := range word.FindAllString(source, -1) {
		named[w] = true
	}
	for _, setting := range o.Set {
		key, _, _ := strings.Cut(setting, "=")
		path := strings.Split(strings.TrimSpace(key), ".")
		if at := slices.Index(path, "param"); at >= 0 && at+1 < len(path) && !named[path[at+1]] {
			warning := fmt.Sprintf("no script reads %s.", key)
			if near := fault.Nearest(path[at+1], slices.Sorted(maps.Keys(named))); near != "" {
				warning += fmt.Sprintf(" Did you mean '%s'?", near)
			}
			warnings = append(warnings, warning)
		} else if o.Duel != nil && path[0] == content.Races.Sort && len(path) > 1 && !level.InDuel(path[1]) {
			warnings = append(warnings, fmt.Sprintf("%s changes nothing, since no %s is in this duel.", key, path[1]))
		}
	}
	return warnings
}
