package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramOutsideTheModuleShipsItsOwnGame(t *testing.T) {
	dir := t.TempDir()
	build := exec.Command("go", "build", "-o", dir+string(filepath.Separator), ".")
	build.Dir = "examples/owngame"
	build.Env = append(os.Environ(), "GOFLAGS=", "GOWORK=")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	game := exec.Command(filepath.Join(dir, "owngame"))
	game.Dir = dir
	game.Stdin = strings.NewReader("right down\n")
	if out, err := game.CombinedOutput(); err != nil || !strings.Contains(string(out), "Fireflies │ Turn 2") {
		t.Errorf("%v\n%s", err, out)
	}
}
