package content

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/settings"
)

var wordPattern = regexp.MustCompile(`\w+`)

// Warnings are about what is allowed, but looks like a mistake that would pass in silence.
// settings are those of --set, and ownGame says that rules are the map's own.
func (m *Map) Warnings(rules File, overrides []string, ownGame bool) []string {
	warnings, strays := m.unusedScripts(ownGame), m.allMisplacedKeys()
	if len(overrides)+len(strays) == 0 {
		return warnings
	}
	source := allSource(m.Kinds.Project.Fresh(), m, rules)
	for _, stray := range strays {
		if !regexp.MustCompile(`param\W+` + regexp.QuoteMeta(stray.Key) + `\b`).MatchString(source) {
			warnings = append(warnings, fmt.Sprintf("%v: '%s' stands below [param], where no script reads it. To make it a setting, move it above [param].", stray.Place, stray.Key))
		}
	}
	return append(warnings, unusedOverrides(m, source, overrides)...)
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

// unusedOverrides warns of each --set that nothing can read: a parameter that no script names, or
// a race that is nowhere in the run. Such a slip would otherwise look like a finding of no effect.
func unusedOverrides(level *Map, source string, overrides []string) (warnings []string) {
	named := map[string]bool{}
	for _, w := range wordPattern.FindAllString(source, -1) {
		named[w] = true
	}
	for _, setting := range overrides {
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

// allMisplacedKeys are those of the map, and of the project's own races on it.
func (m *Map) allMisplacedKeys() []settings.MisplacedKey {
	all := slices.Clone(m.misplacedKeys)
	for _, k := range m.ownRaces() {
		all = append(all, k.MisplacedKeys...)
	}
	return all
}

// ownRaces are the project's own races that start on the map or in its duel.
func (m *Map) ownRaces() []*Kind {
	cast := m.Cast()
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *Kind) bool {
		return !k.OnDisk || k.Race == nil || k.Race.Side != "" || !slices.Contains(cast, k) && !m.InDuel(k.Name)
	})
}

// unusedScripts warns of each script that has the name of a race without a mind, or with games
// of a map without a game. It does not run, though its writer will think so.
func (m *Map) unusedScripts(games bool) (warnings []string) {
	project := m.Kinds.Project
	for _, k := range m.ownRaces() {
		if mind := project.index(Minds)[k.Name]; mind.OnDisk && k.AI() == "" {
			warnings = append(warnings, fmt.Sprintf("%s has no mind, so it stands still. To use %s, add: ai = %q", k.File, mind.File, k.Name))
		}
	}
	if game := project.index(Games)[Maps.NameOf(m.Name)]; games && game.OnDisk && m.game == (Reference{Name: DefaultGame}) && game.Name != DefaultGame && m.rows != nil {
		warnings = append(warnings, fmt.Sprintf("%s names no game, so it plays %s. To use %s, put game = %q between two lines of +++ at its top.", m.File.Name, DefaultGame, game.File, game.Name))
	}
	return warnings
}
