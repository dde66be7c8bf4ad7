package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/edit/assist"
	"monsterm/engine/internal/edit/document"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// openFile is a document, with what the editor shows and knows of it.
type openFile struct {
	*document.Document
	place     assist.File
	viewport  view.Viewport
	symbols   *view.SymbolPanel // nil unless it is a map
	isWelcome bool              // It is the page that stands in when no file is open.
	toggled   bool              // Insert has swapped inserting and overwriting.

	review   assist.Review
	reviewed int // the revision of the text that the last review was started on, or notReviewed

	runFault         *assist.Mark // of the last run, or nil
	runFaultRevision int          // It is shown until the text changes.
}

const notReviewed = -1

func newOpenFile(doc *document.Document, env assist.Env) *openFile {
	f := &openFile{Document: doc}
	f.locate(env)
	return f
}

// locate is for a file that is new, or has another name.
func (f *openFile) locate(env assist.Env) {
	f.place = env.Locate(f.Path)
	f.reviewed = notReviewed
	f.symbols = nil
	if f.Language == syntax.Map {
		f.symbols = &view.SymbolPanel{}
	}
}

// name is what messages call the file.
func (f *openFile) name() string { return filepath.Base(f.Path) }

func (f *openFile) helper() assist.Helper {
	return assist.Helper{File: f.place, Source: f.Source, Known: f.review}
}

// overwrites reports whether typing takes the place of what is there, as it usually does in a map's grid.
func (f *openFile) overwrites() bool { return f.InGrid(f.Cursor().Line) != f.toggled }

func (f *openFile) setReview(review assist.Review) {
	f.review = review
	if f.symbols != nil {
		var symbols []view.Symbol
		for _, s := range review.Symbols {
			ink := screen.Ink{Fore: s.Fore, Back: s.Back}
			symbols = append(symbols, view.Symbol{Char: s.Char, Name: s.Name, Ink: ink})
		}
		f.symbols.Set(symbols)
	}
}

// markFault marks a fault that a run has met. Its first note says who was running, and when.
func (f *openFile) markFault(e *fault.Error) {
	mark := assist.MarkOf(e)
	if len(e.Notes) > 0 && !strings.HasPrefix(e.Notes[0], "again:") {
		mark.Remedy = strings.TrimSpace(mark.Remedy + "\n" + e.Notes[0])
	}
	f.runFault, f.runFaultRevision = &mark, f.Revision()
}

// marks are the file's faults and warnings. That of the last run comes first.
func (f *openFile) marks() []assist.Mark {
	var marks []assist.Mark
	if f.runFault != nil && f.runFaultRevision == f.Revision() {
		marks = append(marks, *f.runFault)
	}
	for _, m := range f.review.Marks {
		m.Line = min(m.Line, f.LineCount())
		if len(marks) == 0 || m.Line != marks[0].Line || m.Cause != marks[0].Cause {
			marks = append(marks, m)
		}
	}
	return marks
}

func sortOf(m assist.Mark) view.MarkSort {
	if m.IsWarning {
		return view.WarningMark
	}
	return view.FaultMark
}

// markSorts has the worst mark of each line, counted from 0.
func (f *openFile) markSorts() map[int]view.MarkSort {
	sorts := map[int]view.MarkSort{}
	for _, m := range f.marks() {
		sorts[m.Line-1] = max(sorts[m.Line-1], sortOf(m))
	}
	return sorts
}

func (f *openFile) title() string {
	switch {
	case f.isWelcome:
		return "No file is open"
	case f.ReadOnly:
		return f.Path + " (read-only)"
	case f.Modified():
		return f.Path + " *"
	case !f.OnDisk():
		return f.Path + " (not saved yet)"
	}
	return f.Path
}

var newlineNames = map[string]string{"\r\n": "CRLF", "\r": "CR"}

// status is the cursor's place, after whatever is unusual about the file.
func (f *openFile) status() string {
	parts := []string{f.Encoding.String(), newlineNames[f.Newline()]}
	faults := slices.DeleteFunc(f.marks(), func(m assist.Mark) bool { return m.IsWarning })
	if len(faults) > 0 {
		parts = append(parts, text.Count(len(faults), "fault"))
	}
	if f.overwrites() {
		parts = append(parts, "Overwrite")
	}
	cursor := f.Cursor()
	if column := f.Column(cursor) + 1; f.InGrid(cursor.Line) {
		parts = append(parts, fmt.Sprintf("x = %d, y = %d", column, f.GridRow(cursor.Line)))
	} else {
		parts = append(parts, fmt.Sprintf("Line %d, column %d", cursor.Line+1, column))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ─ ")
}
