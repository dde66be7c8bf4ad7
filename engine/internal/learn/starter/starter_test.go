package starter

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
)

func TestLuacheckKnowsTheAPI(t *testing.T) {
	if _, err := exec.LookPath("luacheck"); err != nil {
		t.Skip("luacheck is not installed")
	}
	dir := t.TempDir()
	if _, err := Plain().Write(files.Disk{}, dir); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"scripts/games/good.lua": "function tick() game.score = #monsters() player.mem.x = spawn('bat') end\n",
		"scripts/bad.lua":        "function think(me) spawn('bat') return toward(playr) or io.read() end\n",
	} {
		if _, err := create(files.Disk{}, filepath.Join(dir, name), text); err != nil {
			t.Fatal(err)
		}
	}
	luacheck := exec.Command("luacheck", "--no-color", "--formatter", "plain", ".")
	luacheck.Dir = dir
	out, _ := luacheck.CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	for i, name := range []string{"'spawn'", "'playr'", "'io'"} {
		if len(lines) != 3 || !strings.Contains(lines[i], "bad.lua") || !strings.Contains(lines[i], name) {
			t.Fatalf("luacheck said:\n%s", out)
		}
	}
}
