//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestTabCompletesInRealShells(t *testing.T) {
	// The program is copied, since it would report a link's target as its path. That is done before the parallel
	// tests start, because a file cannot be run while a forked child still has it open for writing.
	dir := filepath.Join(t.TempDir(), "Ana's $own programs")
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	binary, err := os.ReadFile(self)
	if err != nil || os.Mkdir(dir, 0o777) != nil || os.WriteFile(filepath.Join(dir, "monsterm"), binary, 0o777) != nil {
		t.Fatal("cannot copy the program:", err)
	}
	for shell, withoutStartupFiles := range map[string]string{"bash": "bash --norc", "zsh": "zsh -f"} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(shell, "is not installed")
			}
			c := newConsole(t, "maps/moorland.map", "@")
			c.env = append(c.env, "PROGRAMS="+dir, "PS1=ready> ")
			c.start(withoutStartupFiles).sees("ready>")
			c.press(`PATH="$PROGRAMS:$PATH"; `, shellSetups[shell].line, `; PS1="set$?> "`, enter).sees("set0>")
			c.press("monsterm swe\t").sees("monsterm sweep")
			c.press("moorl\t").sees("monsterm sweep moorland")
		})
	}
}
