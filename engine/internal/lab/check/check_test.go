package check

import (
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/script"
)

func TestACharThatIsNotUTF8IsWarnedOf(t *testing.T) {
	disk := files.InMemory(map[string]string{
		"game/races/omega.toml": "char = \"\xea\"\n", // CP437's Ω
		"game/races/plain.toml": "char = \"p\" # caf\xe9\n",
		"game/races/utf8.toml":  "char = \"é\"\n",
	})
	found, err := Project(disk, "game", script.Limits{})
	if err != nil || len(found.Faults) > 0 {
		t.Fatal(err, found.Faults)
	}
	if len(found.Warnings) != 1 || !strings.Contains(found.Warnings[0], "omega.toml is not UTF-8") {
		t.Errorf("the warnings are %q", found.Warnings)
	}
}
