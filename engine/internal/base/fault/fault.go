// Package fault is the shape of every error that a user can cause: a file, a
// line, a cause and a remedy. It knows nothing of what went wrong.
package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
)

// Place is where something was written: a line of a file, or a flag.
type Place struct {
	File   string
	Line   int    // 0 for the file as a whole
	Source string // the text of that line
}

// In returns the place of a line in a file with the given text.
func In(file, content string, line int) Place {
	place := Place{File: file, Line: line}
	n := 0
	for source := range strings.SplitSeq(content, "\n") {
		n++
		if n == line {
			place.Source = source
			break
		}
	}
	return place
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Errorf returns an error at p. The cause is a sentence, without its full stop.
func (p Place) Errorf(format string, args ...any) *Error {
	return &Error{Place: p, Cause: fmt.Sprintf(format, args...)}
}

// Errorf returns an error that belongs to no file.
func Errorf(format string, args ...any) *Error { return Place{}.Errorf(format, args...) }

// Error is a fault in what the user wrote or asked for.
type Error struct {
	Place
	Cause  string
	Remedy string
	Notes  []string // further lines: who was running, and how to see it again
	Script bool     // the fault is in a Lua script, not in data or usage
}

// Fix sets the remedy, a whole sentence, and returns e.
func (e *Error) Fix(format string, args ...any) *Error {
	e.Remedy = fmt.Sprintf(format, args...)
	return e
}

// Message is the cause and the remedy, without the place.
func (e *Error) Message() string {
	if e.Remedy == "" {
		return e.Cause
	}
	return strings.TrimSuffix(e.Cause, ".") + ". " + e.Remedy
}

// Error is the whole report, safe to print on a terminal.
func (e *Error) Error() string {
	var b strings.Builder
	if e.File != "" {
		fmt.Fprintf(&b, "%s: ", e.Place)
	}
	b.WriteString(text.Shorten(e.Message(), 1000))
	if strings.TrimSpace(e.Source) != "" {
		fmt.Fprintf(&b, "\n%5d | %s", e.Line, text.Shorten(strings.TrimRight(e.Source, " \t"), 120))
	}
	for _, note := range e.Notes {
		b.WriteString("\n  " + note)
	}
	return text.Safe(b.String())
}

// Of returns the Error inside err, or else one with err's words.
func Of(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Cause: err.Error()}
}

// WithNote returns the Error inside err with one more line under it. In a long chain of calls it leaves out
// the lines that are there already, and the later ones.
func WithNote(err error, note string) *Error {
	const mostNotes = 10
	e := *Of(err)
	if len(e.Notes) < mostNotes && !slices.Contains(e.Notes, note) {
		e.Notes = append(slices.Clip(e.Notes), note)
	}
	return &e
}

// Or gives the place p to each fault in err that has none.
func (p Place) Or(err error) error {
	var placed []error
	for _, e := range All(err) {
		if e.File == "" {
			moved := *e
			moved.Place = p
			e = &moved
		}
		placed = append(placed, e)
	}
	return errors.Join(placed...)
}

// All returns the faults that were joined to make err, each once.
func All(err error) []*Error {
	var all []*Error
	seen := map[string]bool{}
	var add func(error)
	add = func(err error) {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			for _, part := range joined.Unwrap() {
				add(part)
			}
		} else if err != nil && !seen[err.Error()] {
			seen[err.Error()] = true
			all = append(all, Of(err))
		}
	}
	add(err)
	return all
}

// Join is errors.Join without repeats.
func Join(errs ...error) error { return Place{}.Or(errors.Join(errs...)) }

// InScripts reports whether all the faults in err are those of Lua scripts.
func InScripts(err error) bool {
	return !slices.ContainsFunc(All(err), func(e *Error) bool { return !e.Script })
}

// Unwritable is the error for a file that the system would not write.
func Unwritable(path string, err error) *Error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Place{File: path}.Errorf("the file cannot be written: %v", err).Fix("Choose another place, or make room.")
}

// Unreadable is the error for a file that the system would not read.
func Unreadable(path string, err error) *Error {
	if errors.Is(err, fs.ErrNotExist) {
		return Place{File: path}.Errorf("there is no such file").Fix("Check the path.")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Place{File: path}.Errorf("the file cannot be read: %v", err)
}
