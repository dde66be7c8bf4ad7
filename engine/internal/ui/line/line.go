// Package line is a screen.Screen made of lines of text: key names come in, and
// after each line a frame goes out. It serves pipes and dumb terminals.
// It only reads and writes: what the words mean is the application's business.
package line

import (
	"bufio"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/ui/screen"
)

const maxLineBytes = 16 << 20

// Screen is line mode.
type Screen struct {
	in          *bufio.Scanner
	out         io.Writer
	usualPrompt string // for a frame that has none; "" if nobody is typing
	prompt      string // for the next line
	err         error
	signals     chan os.Signal
	signal      syscall.Signal
}

// New returns a Screen. The prompt, which may be empty, is printed before each line is read.
func New(in io.Reader, out io.Writer, prompt string) *Screen {
	s := &Screen{in: bufio.NewScanner(in), out: out, usualPrompt: prompt, signals: make(chan os.Signal, 1)}
	signal.Notify(s.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	s.in.Buffer(nil, maxLineBytes)
	return s
}

// Err is what went wrong in reading or writing, if anything.
func (s *Screen) Err() error { return s.err }

// Size is 0 by 0: there is room for anything.
func (s *Screen) Size() (width, height int) { return 0, 0 }

// Show prints the frame as text.
func (s *Screen) Show(f *screen.Frame) {
	s.write(f.String())
	switch {
	case f.Prompt == "":
		s.prompt = s.usualPrompt
	case s.usualPrompt == "":
		s.prompt = f.Prompt + "\n" // Nobody is typing, so no Enter will end the line.
	default:
		s.prompt = f.Prompt + " "
	}
}

func (s *Screen) write(text string) {
	if s.err == nil && text != "" {
		_, s.err = io.WriteString(s.out, text)
	}
}

// Behind is false, since each line gets its frame.
func (s *Screen) Behind() bool { return false }

// Read returns the next line that is not blank. There is no clock, so there is no deadline.
func (s *Screen) Read(time.Time) screen.Event {
	for {
		if s.Stopping() {
			return screen.Event{End: true, CutOff: true}
		}
		s.write(s.prompt)
		if s.err != nil {
			return screen.Event{End: true}
		}
		scanned := make(chan bool, 1)
		go func() { scanned <- s.in.Scan() }()
		more := false
		select {
		case by := <-s.signals:
			s.end(by)
			continue
		case more = <-scanned:
		}
		if !more {
			s.err = s.in.Err()
			if s.usualPrompt != "" {
				s.write("\n")
			}
			return screen.Event{End: true}
		}
		if line := strings.TrimSpace(strings.TrimPrefix(s.in.Text(), "\ufeff")); line != "" {
			return screen.Event{Line: line}
		}
	}
}

// Stopping reports whether a signal has come.
func (s *Screen) Stopping() bool {
	select {
	case by := <-s.signals:
		s.end(by)
	default:
	}
	return s.signal != 0
}

// end notes a signal. A second one ends the program at once.
func (s *Screen) end(by os.Signal) {
	s.signal = by.(syscall.Signal)
	signal.Stop(s.signals)
}

// Edit fails, since stdin holds the keys and cannot be shared with an editor.
func (s *Screen) Edit(fault.Place) error { return fault.Errorf("line mode cannot open an editor") }

// Signal is the one that ended the program, or 0.
func (s *Screen) Signal() syscall.Signal { return s.signal }
