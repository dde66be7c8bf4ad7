package sim

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
)

var word = regexp.MustCompile(`\w+`)

// IdleSettings warns of each --set that nothing can read: a parameter that no script names, or
// a race that is nowhere in the run. Such a slip would otherwise look like a finding of no effect.
func (s *Setup) IdleSettings() (warnings []string) {
	if len(s.Set) == 0 {
		return nil
	}
	project, named := s.Project.Fresh(), map[string]bool{}
	sources := []string{s.rules.Text}
	for _, kind := range s.Map.Kinds.All() {
		if mind, err := project.Read(content.Minds, kind.AI()); err == nil {
			sources = append(sources, mind.Text)
		}
	}
	for _, module := range project.List(content.Modules) {
		file, _ := module.Read()
		sources = append(sources, file.Text)
	}
	for _, w := range word.FindAllString(strings.Join(sources, " "), -1) {
		named[w] = true
	}
	for _, setting := range s.Set {
		key, _, _ := strings.Cut(setting, "=")
		path := strings.Split(strings.TrimSpace(key), ".")
		if at := slices.Index(path, "param"); at >= 0 && at+1 < len(path) && !named[path[at+1]] {
			warning := fmt.Sprintf("no script reads %s.", key)
			if near := fault.Nearest(path[at+1], slices.Sorted(maps.Keys(named))); near != "" {
				warning += fmt.Sprintf(" Did you mean '%s'?", near)
			}
			warnings = append(warnings, warning)
		} else if s.Duel != nil && path[0] == content.Races.Sort && len(path) > 1 && !s.Map.InDuel(path[1]) {
			warnings = append(warnings, fmt.Sprintf("%s changes nothing, since no %s is in this duel.", key, path[1]))
		}
	}
	return warnings
}
