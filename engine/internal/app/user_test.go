package app

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/ui/screen"
)

// user is a Screen that a test drives: it presses keys and reads frames. It runs in a synctest bubble, so waiting for
// a turn or for the watcher takes no real time.
type user struct {
	t      *testing.T
	disk   files.Disk
	editor func(fault.Place) // stands for the user's own editor, unless it is nil
	width  atomic.Int32      // if that is not 80
	copied string            // what the system's clipboard has
	events chan screen.Event
	ending chan Ending
	frame  chan string // holds the latest
	beeps  int
}

// startUser runs the loop on the options' disk, until quit or cutOff.
func startUser(t *testing.T, o Options) *user {
	t.Helper()
	a, err := New(o)
	must(t, err)
	u := &user{t: t, disk: o.Disk}
	u.events = make(chan screen.Event)
	u.ending = make(chan Ending, 1)
	u.frame = make(chan string, 1)
	u.frame <- ""
	go func() { u.ending <- a.Loop(u) }()
	t.Cleanup(func() { close(u.events) })
	return u
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (u *user) Size() (width, height int) { return cmp.Or(int(u.width.Load()), 80), 24 }
func (u *user) Behind() bool              { return false }
func (u *user) Stopping() bool            { return false }

func (u *user) Edit(place fault.Place) error {
	if u.editor == nil {
		return screen.ErrNoEditor
	}
	u.editor(place)
	return nil
}

func (u *user) Show(f *screen.Frame) {
	<-u.frame
	u.copied = cmp.Or(f.Clipboard, u.copied)
	if f.Beep {
		u.beeps++
	}
	u.frame <- f.String()
}

func (u *user) Read(deadline time.Time) screen.Event {
	var timeUp <-chan time.Time
	if !deadline.IsZero() {
		timeUp = time.After(time.Until(deadline))
	}
	select {
	case event, open := <-u.events:
		event.End = event.End || !open
		return event
	case <-timeUp:
		return screen.Event{}
	}
}

// press returns when the program has acted on the keys.
func (u *user) press(keys ...string) *user {
	for _, key := range keys {
		time.Sleep(time.Millisecond) // This gives each file a time of its own.
		u.events <- screen.Event{Key: key}
		synctest.Wait()
	}
	return u
}

func (u *user) send(event screen.Event) *user {
	u.events <- event
	synctest.Wait()
	return u
}

func (u *user) types(text string) *user { return u.press(strings.Split(text, "")...) }

// enter types a line, and Enter.
func (u *user) enter(line string) *user { return u.types(line).press("enter") }

func (u *user) text() string {
	synctest.Wait()
	frame := <-u.frame
	u.frame <- frame
	return frame
}

// sees waits for a frame that has all these words.
func (u *user) sees(words ...string) *user {
	u.t.Helper()
	limit := time.Now().Add(10 * time.Second)
	for _, word := range words {
		for !strings.Contains(u.text(), word) {
			if time.Now().After(limit) {
				u.t.Fatalf("waited in vain for %q; the screen is\n%s", word, u.text())
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
	return u
}

func (u *user) lacks(word string) *user {
	u.t.Helper()
	if strings.Contains(u.text(), word) {
		u.t.Fatalf("%q is on the screen:\n%s", word, u.text())
	}
	return u
}

func (u *user) write(path, text string) {
	u.t.Helper()
	must(u.t, u.disk.Replace(filepath.FromSlash(path), []byte(text)))
}

func (u *user) read(path string) string {
	u.t.Helper()
	text, err := fs.ReadFile(u.disk.Sub("."), path)
	must(u.t, err)
	return string(text)
}

func (u *user) quit() Ending {
	u.t.Helper()
	return u.press("q").ended()
}

// cutOff ends the program as a closed terminal does.
func (u *user) cutOff() Ending {
	u.t.Helper()
	u.events <- screen.Event{End: true, CutOff: true}
	return u.ended()
}

func (u *user) ended() Ending {
	u.t.Helper()
	end := <-u.ending
	must(u.t, fault.Join(end.Failure, end.Unsaved, end.NotKept))
	return end
}
