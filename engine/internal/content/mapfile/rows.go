package mapfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/settings"
)

// fence is the line before and after the front matter.
const fence = "+++"

// lineReader walks through a file's lines, without their trailing white space.
type lineReader struct {
	rest   string
	number int // of the line last read
}

func (r *lineReader) next() (line string, ok bool) {
	if r.rest == "" {
		return "", false
	}
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	r.number++
	return strings.TrimRightFunc(line, unicode.IsSpace), true
}

// skipBlanks returns the next line with anything on it, and leaves it to be read.
func (r *lineReader) skipBlanks() string {
	for {
		ahead := *r
		if line, ok := ahead.next(); !ok || line != "" {
			return line
		}
		*r = ahead
	}
}

// remaining counts the lines to come, up to the last with anything on it.
func (r *lineReader) remaining() int {
	return strings.Count(strings.TrimRightFunc(r.rest, unicode.IsSpace), "\n") + 1
}

// readGrid reads the rows of the file into m, and returns its front matter.
func (m *Map) readGrid(choice Choice) (*settings.Node, error) {
	lines := &lineReader{rest: m.File.Text}
	front := settings.EmptyTable()
	if isCollection(m.File, choice.game()) {
		return front, m.readLevel(choice)
	}
	if choice.Level > 1 {
		return nil, fault.Place{File: m.File.Name}.Errorf("this is one map, so it has no level %d", choice.Level).
			Fix("Leave out --level.")
	}
	if strings.TrimSpace(lines.skipBlanks()) == fence {
		var err error
		if front, err = m.readFrontMatter(lines); err != nil {
			return nil, err
		}
	}
	sized, err := m.readHeader(lines)
	if err != nil {
		return nil, err
	}
	if sized {
		return front, m.readSizedRows(lines)
	}
	return front, m.readRows(lines)
}

func (m *Map) readFrontMatter(lines *lineReader) (*settings.Node, error) {
	lines.next()
	opening, source := lines.number, lines.rest
	for {
		length := len(source) - len(lines.rest)
		line, ok := lines.next()
		if !ok {
			return nil, m.File.Line(opening).Errorf("this +++ opens the front matter, and none closes it").
				Fix("Put a line with +++ between the settings and the grid.")
		}
		if strings.TrimSpace(line) == fence {
			return settings.ParsePart(m.File.Name, m.File.Text, source[:length], opening)
		}
	}
}

// readRows takes the rest of the file as the grid, less the blank lines round it.
func (m *Map) readRows(lines *lineReader) error {
	if lines.skipBlanks() == "" {
		m.topLine = max(1, lines.number)
		return nil
	}
	m.topLine = lines.number + 1
	lines.rest = strings.TrimRightFunc(lines.rest, unicode.IsSpace)
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		length, err := m.addRow(line, lines.number)
		if err != nil {
			return err
		}
		m.Width, m.Height = max(m.Width, length), len(m.rows)
	}
	return nil
}

// addRow returns the row's length in cells.
func (m *Map) addRow(line string, number int) (int, error) {
	if len(m.rows) == engine.MaxSide || len(line) > 8*engine.MaxSide {
		return 0, m.tooLarge(number)
	}
	row := norm.NFC.String(line)
	length := utf8.RuneCountInString(row)
	m.rows = append(m.rows, row)
	if length > engine.MaxSide {
		return 0, m.tooLarge(number)
	}
	return length, nil
}

func (m *Map) tooLarge(line int) error {
	return fault.Place{File: m.File.Name, Line: line}.
		Errorf("the map is larger than the limit of %d by %d cells", engine.MaxSide, engine.MaxSide).
		Fix("Make it smaller.")
}

func (m *Map) rowPlace(y int) fault.Place { return m.File.Line(m.topLine + y - 1) }
