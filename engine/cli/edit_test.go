//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const ctrlF, ctrlN, ctrlQ, ctrlS, ctrlW, ctrlZ = "\x06", "\x0e", "\x11", "\x13", "\x17", "\x1a"

// cursorAt waits for the terminal's own cursor to be in a cell.
func (c *console) cursorAt(x, y int) *console {
	c.t.Helper()
	return c.until("the cursor", func() bool {
		c.lock.Lock()
		defer c.lock.Unlock()
		at := c.screen.CursorPosition()
		return at.X+1 == x && at.Y+1 == y
	})
}

func TestANewMonsterIsMadeRunMendedAndSeenToMove(t *testing.T) {
	c := newConsole(t).start("monsterm edit").sees(" Open ", "New...")
	c.press(ctrlN).sees("a mind, its race").press(enter, "Imp", enter).sees("scripts/imp.lua", "function think(me)")
	c.shows(6, 7, "f #ffff55 on #0000aa")
	c.press(ctrlF, "toward(player)", enter, "step(-me.mem.pace, 0)", f5)
	c.sees("6►", "me.mem.pace", "imp #2 at (37,7), turn 1").shows(2, 8, "  #ffffff on #aa0000")
	c.press(ctrlF, "me.mem.pace", enter, "1", f5).sees("Running", "<q=Editor>").shows(2, 7, "i #55ff55")
	c.press("q").sees("return step(-1, 0)").press(ctrlQ).exits(0)
}

func TestTheEditorHasCtrlCAndCtrlZAndPastes(t *testing.T) {
	c := newConsole(t, "a.lua", "if a then\r\nend\r\n").start("monsterm edit a.lua").sees("CRLF")
	c.press(down, "\x1b[200~  x = '界e\u0301'\r  y = 2\r\x1b[201~").sees("  3   y = 2")
	c.press(up, up, "\x1b[F", left).cursorAt(16, 4).press(left).cursorAt(15, 4).press(left).cursorAt(13, 4)
	c.press("\x1b[1;2C", ctrlC, "oops", ctrlW, ctrlZ, ctrlZ, ctrlS).sees("Saved a.lua", "'界")
	c.press(ctrlQ).exits(0)
	saved, _ := os.ReadFile(filepath.Join(c.dir, "a.lua"))
	if want := "if a then\r\n  x = '界e\u0301'\r\n  y = 2\r\nend\r\n"; string(saved) != want {
		t.Errorf("the file has %q", saved)
	}
	out := c.output()
	stillBrackets := strings.LastIndex(out, "?2004l") < strings.LastIndex(out, "?2004h")
	if !strings.Contains(out, "\x1b]52;c;55WM\a") || stillBrackets {
		t.Error("the copy has not gone to the terminal, or pastes are still bracketed")
	}
}

func TestUnsavedTextOutlivesASignal(t *testing.T) {
	c := newConsole(t).start("monsterm edit scripts/new.lua").sees("not saved yet").press("-- precious")
	c.sees("-- precious").must(c.cmd.Process.Signal(syscall.SIGHUP))
	c.exits(129)
	c.sees("To get it back: monsterm edit scripts/new.lua")

	killed := c.another().start("monsterm edit scripts/new.lua").sees("Unsaved text").press(enter)
	killed.sees("-- precious").press("-- very ").until("the draft", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(c.dir, "*", "*", "drafts", "*.draft"))
		more, _ := filepath.Glob(filepath.Join(c.dir, "*", "*", "*", "drafts", "*.draft")) // on macOS
		for _, draft := range append(drafts, more...) {
			if text, _ := os.ReadFile(draft); strings.Contains(string(text), "very -- precious") {
				return true
			}
		}
		return false
	})
	killed.must(killed.cmd.Process.Kill())
	<-killed.ended
	c.another().start("monsterm edit").sees("Unsaved text").press(enter).sees("-- very -- precious")
}

func TestEDITORWinsExceptForEdit(t *testing.T) {
	c := newConsole(t, "maps/den.map", "@.b", "edit.sh", "echo '@b.' > $2")
	c.env = append(c.env, "EDITOR=sh edit.sh")
	c.start("monsterm").sees("@.b").press("E").sees("@b.").lacks("Search").press("q").exits(0)
	c.another().start("monsterm edit maps/den.map").sees("Search", "@b.").press(ctrlQ).exits(0)
}
