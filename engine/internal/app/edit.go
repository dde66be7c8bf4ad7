package app

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"monsterm/engine/internal/base/fault"
)

// edit opens the script that is most likely meant: one with a fault, or else the chosen monster's, or else the game's.
func (a *App) edit() {
	place, err := a.scriptToEdit()
	if err == nil {
		err = a.screen.Lend(func(ctx context.Context) error { return runEditor(ctx, place) })
	}
	if err != nil {
		a.complain("The editor did not open", err)
	}
	a.pollNow()
	if a.dialog == nil && !loaded(a) {
		a.fail(a.failure)
	}
}

func (a *App) scriptToEdit() (fault.Place, error) {
	g := a.game
	var place fault.Place
	if err := cmp.Or(g.files.broken, a.failure); err != nil {
		place = fault.All(err)[0].Place
	}
	if a.options.Disk.IsFile(place.File) {
		return place, nil
	} else if g.run == nil {
		return place, fault.Errorf("the fault is in no file of the project")
	}
	if id := g.likeliest(); place.File == "" && id != 0 {
		if place = g.run.MindOf(id); len(g.run.Why(id, 1)) > 0 {
			place = cmp.Or(g.run.Why(id, 1)[0].Place, place)
		}
	}
	return g.run.Editable(place)
}

// editorLine is the command that opens a place, in each editor's own way.
func editorLine(editor string, place fault.Place) []string {
	words := strings.Fields(editor)
	if _, err := exec.LookPath(editor); err == nil {
		words = []string{editor} // a path with spaces in it
	} else if quoted, rest, ok := strings.Cut(strings.TrimPrefix(editor, `"`), `"`); ok && editor[0] == '"' {
		words = append([]string{quoted}, strings.Fields(rest)...)
	}
	file, line := place.File, strconv.Itoa(max(1, place.Line))
	if strings.IndexAny(file, "-+") == 0 {
		file = "." + string(filepath.Separator) + file
	}
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(words[0])), filepath.Ext(words[0])) {
	case "code", "codium", "cursor":
		return append(words, "--goto", file+":"+line)
	case "subl", "zed", "hx":
		return append(words, file+":"+line)
	case "kate", "mate":
		return append(words, "--line", line, file)
	case "notepad", "open":
		return append(words, file)
	}
	return append(words, "+"+line, file)
}

func runEditor(ctx context.Context, place fault.Place) error {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")))
	for _, usual := range map[bool][]string{true: {"notepad"}, false: {"nano", "vi"}}[runtime.GOOS == "windows"] {
		if _, err := exec.LookPath(usual); err == nil && editor == "" {
			editor = usual
		}
	}
	const remedy = "Set EDITOR, or open %s yourself: what you save takes effect at once."
	if editor == "" {
		return fault.Errorf("no editor is set").Fix(remedy, place.File)
	}
	words := editorLine(editor, place)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	// An editor that is asked to end keeps its unsaved text in a file. It is killed if that takes too long.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, time.Second
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Start(); err != nil {
		return fault.Errorf("%v", err).Fix(remedy, place.File)
	}
	_ = cmd.Wait() // vi ends with a code of 1 after any slip of the fingers
	return nil
}
