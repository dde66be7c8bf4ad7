package manual

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/session"
)

func TestSearchPutsHeadingsFirst(t *testing.T) {
	if found := Search("PATH_TO"); !strings.Contains(found, "manual\n\n- [path_to](reference.md#path_to)") {
		t.Errorf("got\n%s", found)
	}
}

var code = regexp.MustCompile("`([^`]+)`")

// printed is what a game prints that runs these lines at its top level.
func printed(t *testing.T, lines string) (output []string) {
	_, err := session.Load(session.Options{
		File: "classic", Game: "g.lua", Disk: files.InMemory(map[string]string{"g.lua": lines}),
		Print: func(line string) { output = append(output, line) },
	})
	if err != nil {
		t.Errorf("%s: %v", lines, err)
	}
	return output
}

func TestLuaInBriefIsTrue(t *testing.T) {
	results := 0
	eachLine(Lua, func(heading, line string) {
		cells := strings.Split(line, " |")
		if !strings.HasPrefix(line, "| `") {
			return
		}
		first, second := code.FindAllStringSubmatch(cells[0], -1), code.FindAllStringSubmatch(cells[1], -1)
		if heading != "Operators" && heading != "Functions" {
			if _, err := rewrite.Compile(heading, second[0][1]); err != nil {
				t.Errorf("%s is no Lua: %v", second[0][1], err)
			}
			return
		}
		for i, want := range second {
			results++
			if strings.HasPrefix(first[i][1], "math.random") { // It needs a world.
				continue
			}
			if got := printed(t, fmt.Sprintf("print((%s))", first[i][1])); len(got) != 1 || got[0] != want[1] {
				t.Errorf("%s gives %q, and not %q", first[i][1], got, want[1])
			}
		}
	})
	if results < 40 {
		t.Errorf("only %d results were found", results)
	}
}
