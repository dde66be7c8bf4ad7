package app

import (
	_ "embed"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

// groupTable has a line for each group of the start screen: its heading, a colon, and its items in order.
//
//go:embed start_groups.txt
var groupTable string

// These words of the groupTable stand for the examples and the built-in maps that it does not name.
const (
	examplesWithPlayer    = "EXAMPLES_WITH_PLAYER"
	examplesWithoutPlayer = "EXAMPLES_WITHOUT_PLAYER"
	otherMaps             = "OTHER_MAPS"
)

// coursePrefix comes before a course's name in the groupTable.
const coursePrefix = "COURSE_"

// startGroup is a heading of the start screen, with the items under it.
type startGroup struct {
	heading string
	items   []startItem
}

// startItem is a map, an example, or one of the items that are no maps.
type startItem struct {
	name      string
	isExample bool
}

// startGroups sorts a project's maps and the examples into groups. The first has the user's own, after the given items.
func startGroups(project *content.Project, first ...startItem) []startGroup {
	yours := startGroup{"Yours", first}
	named := strings.Fields(groupTable)
	byWord := map[string][]startItem{editorItem: {{name: editorItem}}}
	for item, course := range courseItems {
		byWord[coursePrefix+course] = []startItem{{name: item}}
	}
	file := func(item startItem, otherwise string) {
		word := item.name
		if !slices.Contains(named, word) {
			word = otherwise
		}
		byWord[word] = append(byWord[word], item)
	}
	for _, entry := range project.List(content.Maps) {
		if entry.BuiltIn {
			file(startItem{name: entry.Name}, otherMaps)
		} else {
			yours.items = append(yours.items, startItem{name: entry.Name})
		}
	}
	for _, name := range content.Examples() {
		file(startItem{name: name, isExample: true}, wordForExample(project.Disk, name))
	}
	groups := []startGroup{yours}
	for line := range strings.Lines(groupTable) {
		heading, words, _ := strings.Cut(line, ":")
		group := startGroup{heading: heading}
		for word := range strings.FieldsSeq(words) {
			group.items = append(group.items, byWord[word]...)
		}
		groups = append(groups, group)
	}
	return slices.DeleteFunc(groups, func(g startGroup) bool { return len(g.items) == 0 })
}

// wordForExample tells a game from a simulation. One that cannot be read counts as a game, and its preview says why.
func wordForExample(disk files.Disk, name string) string {
	example, file, err := content.OpenExample(disk, name)
	if err != nil {
		return examplesWithPlayer
	}
	if level, err := mapfile.Read(example, file, nil); err == nil && !level.HasPlayer() {
		return examplesWithoutPlayer
	}
	return examplesWithPlayer
}
