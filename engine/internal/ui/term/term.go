// Package term is a screen.Screen on a real terminal, through termbox. It owns
// the terminal's state, and gives it back however the program ends. It knows
// frames and key names, and nothing of the game.
package term

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/nsf/termbox-go"
	xterm "golang.org/x/term"

	"monsterm/engine/internal/ui/screen"
)

const (
	// exitTimeout is how long a busy game gets to notice Ctrl-C or a signal before the program ends without it.
	// Once it has noticed, it takes the time that it needs to save.
	exitTimeout = 2 * time.Second
	// staleAfter is how old the picture may get while keys are queued.
	staleAfter = 50 * time.Millisecond
)

// Terminal is the screen. termbox's state is global, so there is only one.
type Terminal struct {
	lock    sync.Mutex // held round every termbox call but the poller's
	open    bool
	palette palette
	shown   time.Time

	events   chan screen.Event
	ended    chan struct{} // closed by end
	endOnce  sync.Once
	watchdog atomic.Pointer[time.Timer] // ends the program after exitTimeout
	signal   atomic.Int32
	lent     atomic.Bool  // another program has the terminal
	typing   atomic.Bool  // as the last frame said
	escapes  atomic.Int32 // how many of the queued events are Esc
}

// Usable reports whether the program is connected to a terminal that can show a screen.
func Usable() bool {
	return IsTerminal(os.Stdin) && IsTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return xterm.IsTerminal(int(f.Fd())) }

// Open takes over the terminal. Close it in a defer, which covers panics too.
func Open() (*Terminal, error) {
	t := &Terminal{events: make(chan screen.Event, 4096), ended: make(chan struct{})}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	if err := t.start(); err != nil {
		signal.Stop(signals)
		return nil, err
	}
	go func() {
		for s := range signals {
			if fromKeyboard := s == os.Interrupt || s == syscall.SIGQUIT; !fromKeyboard || !t.lent.Load() {
				t.end(s.(syscall.Signal))
			}
		}
	}()
	// termbox's Close leaves a poller blocked, so one serves the whole process and nobody waits for it.
	go t.poll()
	return t, nil
}

func (t *Terminal) start() error {
	want := wantedColors(os.Getenv)
	if err := initTermbox(); err != nil {
		return err
	}
	termbox.SetInputMode(termbox.InputEsc | termbox.InputMouse)
	t.open = true
	t.palette = newPalette(want)
	return nil
}

// Close gives the terminal back as it was.
func (t *Terminal) Close() {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.stop()
	if timer := t.watchdog.Load(); timer != nil {
		timer.Stop()
	}
}

// lend gives the terminal back for the time of a call, such as one that runs an editor. The call's context ends if a
// signal ends the program. Whatever state the call leaves the terminal in is undone.
func (t *Terminal) lend(use func(context.Context) error) error {
	t.lock.Lock()
	t.stop()
	t.lock.Unlock()
	input := int(os.Stdin.Fd())
	modes, modesErr := xterm.GetState(input)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		select {
		case <-t.ended:
			cancel()
		case <-ctx.Done():
		}
	}()
	t.lent.Store(true)
	err := use(ctx)
	t.lent.Store(false)
	t.lock.Lock()
	defer t.lock.Unlock()
	if modesErr == nil {
		_ = xterm.Restore(input, modes) // a terminal that has gone is noticed next
	}
	// This is done after a signal too, since closing termbox then leaves the editor's screen and shows the cursor.
	if t.start() != nil {
		t.end(syscall.SIGHUP)
	}
	return err
}

// stop does not wait for ever, since termbox's Close deadlocks once the terminal has gone away.
func (t *Terminal) stop() {
	if !t.open {
		return
	}
	t.open = false
	closed := make(chan struct{})
	go func() {
		t.setTyping(false)
		termbox.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}

// Signal is the one that ended the program, or 0.
func (t *Terminal) Signal() syscall.Signal { return syscall.Signal(t.signal.Load()) }

// end makes Read return the end. by is 0 for Ctrl-C, which is an ordinary way to quit.
func (t *Terminal) end(by syscall.Signal) {
	t.endOnce.Do(func() {
		t.signal.Store(int32(by))
		t.watchdog.Store(time.AfterFunc(exitTimeout, func() {
			t.Close()
			os.Exit(128 + int(cmp.Or(by, syscall.SIGINT)))
		}))
		close(t.ended)
	})
}

// send passes a key on. When the queue is full the key is dropped, so that Ctrl-C is always heard.
func (t *Terminal) send(event screen.Event) {
	switch typing := t.typing.Load(); {
	case event.Key == "ctrl-c" && !typing:
		t.end(0)
	case event.Key == "ctrl-z" && !typing:
		t.suspend()
	default:
		select {
		case t.events <- event:
			if event.Key == "esc" {
				t.escapes.Add(1)
			}
		default:
		}
	}
}

// Size is the window's. termbox learns of a new one only when it clears or flushes.
func (t *Terminal) Size() (width, height int) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.open {
		_ = termbox.Clear(termbox.ColorDefault, termbox.ColorDefault) // a terminal that has gone is noticed by poll
		width, height = termbox.Size()
	}
	return max(1, width), max(1, height)
}

// Show puts the frame on the screen.
func (t *Terminal) Show(f *screen.Frame) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if !t.open {
		return
	}
	for y := range f.Height {
		for x := range f.Width {
			cell := f.At(x+1, y+1)
			fore, back := t.palette.attributes(cell.Ink)
			termbox.SetCell(x, y, max(' ', cell.Char), fore, back) // It skips the right half of a wide one.
		}
	}
	termbox.SetCursor(f.CursorX-1, f.CursorY-1)
	t.setTyping(f.Typing)
	if termbox.Flush() != nil {
		t.end(syscall.SIGHUP)
	}
	if f.Beep {
		write("\a")
	}
	if f.Clipboard != "" {
		setClipboard(f.Clipboard)
	}
	t.shown = time.Now()
}

func (t *Terminal) setTyping(typing bool) {
	if t.typing.Swap(typing) != typing {
		bracketPastes(typing)
	}
}

// write goes past termbox. If the terminal has gone, the next Flush says so.
func write(sequence string) { _, _ = os.Stdout.WriteString(sequence) }

// Behind reports whether keys are queued, unless the picture is getting old.
func (t *Terminal) Behind() bool { return len(t.events) > 0 && time.Since(t.shown) < staleAfter }

// Stopping reports whether the program is to end, or Esc is queued. Then it drops the keys up to that Esc.
func (t *Terminal) Stopping() bool {
	select {
	case <-t.ended:
		return true
	default:
	}
	if t.escapes.Load() <= 0 {
		return false
	}
	for t.dequeued(<-t.events).Key != "esc" {
	}
	return true
}

func (t *Terminal) dequeued(event screen.Event) screen.Event {
	if event.Key == "esc" {
		t.escapes.Add(-1)
	}
	return event
}

// Read sleeps until there is an event or the deadline passes.
func (t *Terminal) Read(deadline time.Time) screen.Event {
	var timeUp <-chan time.Time
	if !deadline.IsZero() {
		timeUp = time.After(time.Until(deadline))
	}
	select {
	case <-t.ended:
	default:
		select {
		case event := <-t.events:
			return t.dequeued(event)
		case <-timeUp:
			return screen.Event{}
		case <-t.ended:
		}
	}
	t.watchdog.Load().Stop()
	by := t.Signal()
	return screen.Event{End: true, CutOff: by == syscall.SIGHUP || by == syscall.SIGTERM}
}
