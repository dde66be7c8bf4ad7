package app

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/tutor"
)

func TestTheStartScreenListsEverythingOnce(t *testing.T) {
	project := content.Embedded()
	want := slices.Concat(project.Names(content.Maps), content.Examples(), []string{editorItem})
	want = slices.AppendSeq(want, maps.Keys(courseItems))
	var got []string
	for _, group := range startGroups(project) {
		for _, item := range group.items {
			got = append(got, item.name)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	known := append(want, examplesWithPlayer, examplesWithoutPlayer, otherMaps)
	for _, course := range tutor.BuiltIn {
		known = append(known, coursePrefix+course)
	}
	for word := range strings.FieldsSeq(groupTable) {
		if !strings.HasSuffix(word, ":") && !slices.Contains(known, word) {
			t.Errorf("start_groups.txt names %s, which is no map or example", word)
		}
	}
}
