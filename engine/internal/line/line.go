// Package line is a play.Screen made of lines of text: key names come in, and
// after each line a frame goes out. It serves pipes and dumb terminals.
package line

import (
	"bufio"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"monsterm/engine/internal/play"
	"monsterm/engine/internal/view"
)

const longestLine = 16 << 20

// Screen is line mode.
type Screen struct {
	in      *bufio.Scanner
	out     io.Writer
	prompt  string
	waiting []string
	err     error
}

// New returns a Screen. The prompt, which may be empty, is printed before each line is read.
func New(in io.Reader, out io.Writer, prompt string) *Screen {
	s := &Screen{in: bufio.NewScanner(in), out: out, prompt: prompt}
	s.in.Buffer(nil, longestLine)
	return s
}

// Err is what went wrong in reading or writing, if anything.
func (s *Screen) Err() error { return s.err }

// Size is 0 by 0: there is room for anything.
func (s *Screen) Size() (width, height int) { return 0, 0 }

// Show prints the frame as text.
func (s *Screen) Show(f *view.Frame) { s.write(f.String()) }

func (s *Screen) write(text string) {
	if s.err == nil && text != "" {
		_, s.err = io.WriteString(s.out, text)
	}
}

// Behind reports whether the line has more keys.
func (s *Screen) Behind() bool { return len(s.waiting) > 0 }

// Read returns the next key. There is no clock, so there is no deadline.
func (s *Screen) Read(time.Time) play.Event {
	for len(s.waiting) == 0 {
		if s.write(s.prompt); s.err != nil {
			return play.Event{End: true}
		}
		if !s.in.Scan() {
			if s.err = s.in.Err(); s.prompt != "" {
				s.write("\n")
			}
			return play.Event{End: true}
		}
		s.waiting = strings.Fields(strings.TrimPrefix(s.in.Text(), "\ufeff"))
	}
	key := s.waiting[0]
	if s.waiting = s.waiting[1:]; utf8.RuneCountInString(key) > 1 {
		key = strings.ToLower(key)
	}
	return play.Event{Key: key}
}
