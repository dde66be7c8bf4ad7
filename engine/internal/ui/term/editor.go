package term

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/ui/screen"
)

// Edit gives the terminal to the user's editor, opened at a place, and returns when that has ended.
func (t *Terminal) Edit(place fault.Place) error {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")))
	if editor == "" {
		return screen.ErrNoEditor
	}
	return t.lend(func(ctx context.Context) error { return runEditor(ctx, editor, place) })
}

func runEditor(ctx context.Context, editor string, place fault.Place) error {
	const remedy = "Correct VISUAL or EDITOR, or unset both to use monsterm's own editor."
	words := editorCommand(editor, place)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	// An editor that is asked to end keeps its unsaved text in a file. It is killed if that takes too long.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = time.Second
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Start(); err != nil {
		return fault.Errorf("%v", err).Fix(remedy)
	}
	_ = cmd.Wait() // vi exits with 1 after any mistyped command, so the code means nothing.
	return nil
}

// editorCommand is the command that opens a place, in each editor's own way.
func editorCommand(editor string, place fault.Place) []string {
	words := splitCommand(editor)
	file := place.File
	if strings.IndexAny(file, "-+") == 0 { // The editor would take it for an option.
		file = "." + string(filepath.Separator) + file
	}
	line := strconv.Itoa(max(1, place.Line))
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

// splitCommand separates a program from its arguments. The program's path may have spaces in it, if it stands alone
// or in quotes.
func splitCommand(command string) []string {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	if afterQuote, quoted := strings.CutPrefix(command, `"`); quoted {
		if program, arguments, closed := strings.Cut(afterQuote, `"`); closed {
			return append([]string{program}, strings.Fields(arguments)...)
		}
	}
	return strings.Fields(command)
}
