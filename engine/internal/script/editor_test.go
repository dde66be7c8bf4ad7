package script

import (
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/lua/rewrite"
)

func TestASignatureIsSplitBetweenItsTypes(t *testing.T) {
	want := []string{"a: {x: integer, y: integer}[]", "b: table<string, any>", "c?: fun(m: Monster, n: integer): any"}
	if got := list(strings.Join(want, ", ")); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheDefinitionsAreWellFormed(t *testing.T) {
	if _, err := rewrite.Compile("monsterm.lua", definitions()); err != nil {
		t.Error(err)
	}
	annotations := 0
	for line := range strings.Lines(definitions()) {
		if !strings.HasPrefix(line, "---@") {
			continue
		}
		annotations++
		annotation, _, _ := strings.Cut(line, " # ")
		for _, pair := range []string{"()", "{}", "[]", "<>"} {
			if strings.Count(annotation, pair[:1]) != strings.Count(annotation, pair[1:]) {
				t.Errorf("the brackets do not match in: %s", line)
			}
		}
	}
	if annotations < len(functionNamed) {
		t.Errorf("there are only %d annotations", annotations)
	}
}
