package app

import (
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/text"
)

// finder finds and replaces text, and goes to lines.
type finder struct {
	editor      *editorScreen
	sought      string
	replacement string
}

// ask proposes the selection if that is within a line, or else what was last sought.
func (s *finder) ask(title string, then func()) {
	f := s.editor.file()
	proposed := s.sought
	if selected := f.Text(f.Selection()); selected != "" && !strings.Contains(selected, "\n") {
		proposed = selected
	}
	openPrompt(s.editor.app, title, "Find what?", proposed, func(typed string) {
		if s.sought = typed; typed != "" {
			f.MoveTo(f.Selection().From, false)
			then()
		}
	}).verbatim = true
}

func (s *finder) askToFind() { s.ask("Find", func() { s.find(1) }) }

// find selects the next match, or the one before, going round the end of the text.
func (s *finder) find(by int) {
	f := s.editor.file()
	matches := f.Matches(s.sought)
	switch {
	case s.sought == "":
		s.askToFind()
	case matches == nil:
		s.tellOfNone()
	default:
		i := buffer.Next(matches, f.Selection().To) % len(matches)
		if by < 0 {
			i = (buffer.Next(matches, f.Selection().From) + len(matches) - 1) % len(matches)
		}
		f.Select(matches[i])
		s.editor.notify(fmt.Sprintf("Match %d of %d. F3 finds the next.", i+1, len(matches)))
	}
}

func (s *finder) tellOfNone() { s.editor.notify("\"" + s.sought + "\" is not in this file.") }

func (s *finder) askToReplace() {
	s.ask("Replace", func() {
		if s.editor.file().Matches(s.sought) == nil {
			s.tellOfNone()
			return
		}
		question := "Replace \"" + s.sought + "\" with what?"
		openPrompt(s.editor.app, "Replace", question, s.replacement, func(typed string) {
			s.replacement = typed
			s.offerMatch(buffer.Pos{}, 0)
		}).verbatim = true
	})
}

// offerMatch asks about the first match from a place on. done is how many have been replaced so far.
func (s *finder) offerMatch(from buffer.Pos, done int) {
	f := s.editor.file()
	matches := f.Matches(s.sought)
	matches = matches[buffer.Next(matches, from):]
	s.editor.notify("Replaced " + text.Count(done, "time") + ".")
	s.editor.reviewer.postpone()
	if len(matches) == 0 {
		return
	}
	f.Select(matches[0])
	replaceOne := func() {
		f.Replace(matches[0], s.replacement)
		s.offerMatch(buffer.Pos{Line: matches[0].From.Line, Byte: matches[0].From.Byte + len(s.replacement)}, done+1)
	}
	replaceAll := func() {
		f.ReplaceAll(matches, s.replacement)
		s.offerMatch(f.End(), done+len(matches))
	}
	openDialog(s.editor.app, "Replace this one?", "",
		choice("Yes", replaceOne, "y"),
		choice("No, skip it", func() { s.offerMatch(matches[0].To, done) }, "n"),
		choice(fmt.Sprintf("All %d that are left", len(matches)), replaceAll, "a"),
		closeChoice("Stop")).Low = true
}

func (s *finder) askForLine() {
	question := fmt.Sprintf("Which line, from 1 to %d?", s.editor.file().LineCount())
	openPrompt(s.editor.app, "Go to a line", question, "", func(typed string) {
		if line, err := strconv.Atoi(typed); err == nil && line > 0 {
			s.editor.goToLine(line)
		} else {
			s.editor.notify("\"" + typed + "\" is not the number of a line.")
		}
	})
}
