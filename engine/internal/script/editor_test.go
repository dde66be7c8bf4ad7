package script

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/script/api"
)

func TestATypeWithCommasInItIsOneParameter(t *testing.T) {
	types := []string{"{x: integer, y: integer}[]", "table<string, any>", "fun(m: Monster, n: integer): any"}
	signature := api.Signature{Params: []api.Param{
		{Type: &api.Type{LuaLS: types[:2]}, Names: []string{"a", "b"}, Required: 2},
		{Type: &api.Type{LuaLS: types[2:]}, Names: []string{"c"}},
	}}
	want := []string{
		"function f",
		"function f parameter 1 a: " + types[0],
		"function f parameter 2 b: " + types[1],
		"function f parameter 3 c?: " + types[2],
	}
	if got := listFunction("f", api.AnyRole, signature); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheDefinitionsAreWellFormed(t *testing.T) {
	if _, err := rewrite.Compile("monsterm.lua", definitions()); err != nil {
		t.Error(err)
	}
	annotations := 0
	for line := range strings.Lines(definitions()) {
		if utf8.RuneCountInString(strings.TrimSuffix(line, "\n")) > definitionsWidth {
			t.Errorf("this line is too long: %s", line)
		}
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
	if annotations < len(api.Functions()) {
		t.Errorf("there are only %d annotations", annotations)
	}
}
