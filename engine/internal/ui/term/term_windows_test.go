package term

import (
	"context"
	"testing"
	"time"
	"unsafe"

	"monsterm/engine/internal/ui/screen"

	"github.com/mattn/go-runewidth"
	"golang.org/x/sys/windows"
)

func typeIn(t *testing.T, records ...inputRecord) {
	t.Helper()
	if _, err := transfer(writeConsoleInput, records); err != nil {
		t.Fatal(err)
	}
}

// nextEvent passes over resizes, which the console reports when termbox starts.
func nextEvent(terminal *Terminal) screen.Event {
	for {
		event := terminal.Read(time.Now().Add(30 * time.Second))
		if event.Key != screen.Resized {
			return event
		}
	}
}

func wantKeys(t *testing.T, terminal *Terminal, keys ...string) {
	t.Helper()
	for _, want := range keys {
		if got := nextEvent(terminal); got.Key != want {
			t.Fatalf("got %+v, want %s", got, want)
		}
	}
}

// firstCells reads the start of the screen's top row.
func firstCells(t *testing.T, count int) string {
	screen, err := windows.Open("CONOUT$", windows.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer windows.Close(screen)
	cells := make([]uint16, count)
	var read uint32
	ok, _, err := kernel32.NewProc("ReadConsoleOutputCharacterW").Call(
		uintptr(screen), uintptr(unsafe.Pointer(&cells[0])), uintptr(count), 0, uintptr(unsafe.Pointer(&read)))
	if ok == 0 {
		t.Fatal(err)
	}
	return windows.UTF16ToString(cells)
}

// This is one test because a process can open the terminal only once. Run it in a console, from "go test -c".
func TestARealConsole(t *testing.T) {
	if !Usable() {
		t.Skip("there is no console")
	}
	runewidth.DefaultCondition.EastAsianWidth = true // as under code page 936
	typeIn(t, pressed('A', 'a', 0))
	terminal, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	wantKeys(t, terminal, "a")

	typeIn(t, pressed(vkUp, 0, shiftHeld), pressed('3', '#', altGr), wheeled(-wheelNotch), pointed(1, 1, leftButton, 0))
	wantKeys(t, terminal, "shift-up", "#", "wheel-down", "click")

	frame := screen.NewFrame(terminal.Size())
	for i, char := range []rune("┌─┐x") {
		frame.Put(i+1, 1, char, screen.Ink{})
	}
	terminal.Show(frame)
	if got := firstCells(t, 4); got != "┌─┐x" {
		t.Errorf("the screen has %q", got)
	}

	// A key that is typed while the terminal is lent is left in the queue, where an editor would find it.
	_ = terminal.lend(func(context.Context) error {
		typeIn(t, pressed('B', 'b', 0))
		time.Sleep(5 * lentWait)
		if queued, _ := queuedRecords(peekConsoleInput); len(queued) == 0 {
			t.Error("the key was taken from the editor")
		}
		return nil
	})
	wantKeys(t, terminal, "b")

	typeIn(t, pressed('C', 3, leftCtrl))
	if event := nextEvent(terminal); !event.End {
		t.Errorf("Ctrl-C gave %+v", event)
	}
}
