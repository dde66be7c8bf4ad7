//go:build !windows

package term

import (
	"encoding/base64"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"

	"monsterm/engine/internal/ui/screen"
)

const (
	// escapeWait is how long the rest of a sequence may take before an escape counts as the Esc key.
	escapeWait = 50 * time.Millisecond
	// pasteWait is how long a paste may stall before it counts as ended.
	pasteWait = 2 * time.Second
)

func initTermbox() error {
	out := int(os.Stdout.Fd())
	if size, err := unix.IoctlGetWinsize(out, unix.TIOCGWINSZ); err == nil && (size.Col == 0 || size.Row == 0) {
		_ = unix.IoctlSetWinsize(out, unix.TIOCSWINSZ, &unix.Winsize{Col: 80, Row: 24}) // a bare pty has no size
	}
	err := termbox.Init()
	if err != nil {
		// termbox gives up on a TERM that it has no terminfo for. Nearly every terminal understands xterm.
		defer setEnv("TERM", "xterm")()
		defer setEnv("TERMINFO", os.DevNull)()
		err = termbox.Init()
	}
	if err == nil {
		// termbox reads only on SIGIO, so keys that were typed ahead would wait for the next one.
		_ = unix.Kill(os.Getpid(), unix.SIGIO)
	}
	return err
}

// setEnv sets a variable of the environment, and returns a function that undoes that.
func setEnv(name, value string) func() {
	old, had := os.LookupEnv(name)
	os.Setenv(name, value)
	return func() {
		if had {
			os.Setenv(name, old)
		} else {
			os.Unsetenv(name)
		}
	}
}

func (t *Terminal) poll() {
	input := make(chan []byte)
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, unix.SIGTSTP)
	go t.readBytes(input)
	keys := decoder{macWords: runtime.GOOS == "darwin"}
	var quiet <-chan time.Time
	for {
		var events []screen.Event
		select {
		case bytes := <-input:
			keys.joinsPastes = t.typing.Load()
			events = keys.feed(bytes)
		case <-quiet:
			events = keys.flush()
		case <-stops:
			t.suspend()
		}
		quiet = nil
		if keys.pasting {
			quiet = time.After(pasteWait)
		} else if len(keys.held) > 0 {
			quiet = time.After(escapeWait)
		}
		for _, event := range events {
			t.send(event)
		}
	}
}

func (t *Terminal) readBytes(input chan<- []byte) {
	for {
		buffer := make([]byte, 256)
		switch event := termbox.PollRawEvent(buffer); event.Type {
		case termbox.EventRaw:
			input <- buffer[:event.N]
		case termbox.EventResize:
			t.send(screen.Event{Key: screen.Resized})
		case termbox.EventError:
			t.end(syscall.SIGHUP)
			return
		}
	}
}

// suspend stops the job as Ctrl-Z would, and takes the terminal again when the shell resumes it.
func (t *Terminal) suspend() {
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); session == group {
		return // there is no shell to resume it
	}
	if t.lent.Load() {
		_ = unix.Kill(os.Getpid(), unix.SIGSTOP) // with the editor, which has had the same signal
		return
	}
	t.lock.Lock()
	defer t.lock.Unlock()
	if !t.open {
		return
	}
	t.stop()
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, unix.SIGCONT)
	defer signal.Stop(resumed)
	// Go cannot give a caught SIGTSTP its default back. The whole group stops, so that "go run" does too.
	if unix.Kill(0, unix.SIGSTOP) == nil {
		<-resumed
	}
	if t.start() != nil {
		t.end(syscall.SIGHUP)
	}
	t.send(screen.Event{Key: screen.Resized})
}

// bracketPastes asks the terminal to mark the start and the end of each paste, or to stop doing so.
func bracketPastes(on bool) {
	if on {
		write("\x1b[?2004h")
	} else {
		write("\x1b[?2004l")
	}
}

// setClipboard asks the terminal to put a text on the system's clipboard. One that cannot ignores the request.
func setClipboard(text string) {
	write("\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + "\a")
}
