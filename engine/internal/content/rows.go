package content

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/fault"
)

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

// filled counts the lines to come, up to the last with anything on it.
func (r *lineReader) filled() int {
	return strings.Count(strings.TrimRightFunc(r.rest, unicode.IsSpace), "\n") + 1
}

// split reads the rows of the file into m, and returns its front matter.
func (m *Map) split(level int) (*node, error) {
	lines := &lineReader{rest: m.File.Text}
	front := &node{kind: unstable.Table}
	if isCollection(m.File) {
		return front, m.readLevel(level)
	} else if level > 1 {
		return nil, fault.Place{File: m.File.Name}.Errorf("this is one map, so it has no level %d", level).Fix("Leave out --level.")
	}
	if strings.TrimSpace(lines.skipBlanks()) == fence {
		var err error
		if front, err = m.readFrontMatter(lines); err != nil {
			return nil, err
		}
	}
	if sized, err := m.readHeader(lines); err != nil {
		return nil, err
	} else if sized {
		return front, m.readSizedRows(lines)
	}
	return front, m.readRows(lines)
}

func (m *Map) readFrontMatter(lines *lineReader) (*node, error) {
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
			return parseTOML(m.File, source[:length], opening)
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
	if m.rows = append(m.rows, row); length > engine.MaxSide {
		return 0, m.tooLarge(number)
	}
	return length, nil
}

func (m *Map) tooLarge(line int) error {
	return fault.Place{File: m.File.Name, Line: line}.
		Errorf("the map is larger than the limit of %d by %d cells", engine.MaxSide, engine.MaxSide).Fix("Make it smaller.")
}

func (m *Map) rowPlace(y int) fault.Place { return m.File.Line(m.topLine + y - 1) }

// readSymbols finds the kind of each symbol in the grid, and reports each bad symbol once.
func (m *Map) readSymbols() error {
	const mostFaults = 20
	floor, err := m.Kinds.Named("floor", Terrains)
	if err != nil {
		return err
	}
	m.floor, m.symbols = floor.Terrain, map[rune]*Kind{}
	if dot := m.Kinds.legend['.']; dot != nil && dot.Terrain != m.floor && m.floor.Char == '.' {
		// Blank, or it could not be told from what the dots stand for.
		m.floor.Char, floor.changes = ' ', floor.changes.With(data.String("char"), data.String(" "))
	}
	var faults []error
	for i, row := range m.rows {
		column, last := 0, rune(-1)
		for _, symbol := range row {
			if column++; symbol == last {
				continue
			}
			last = symbol
			if _, seen := m.symbols[symbol]; seen {
				continue
			}
			kind, err := m.Kinds.bySymbol(symbol)
			if m.symbols[symbol] = kind; err != nil {
				if e := m.textInGrid(i + 1); e != nil && errors.Is(err, errUnknownSymbol) {
					return e
				}
				if faults = append(faults, m.symbolFault(err, symbol, column, i+1)); len(faults) == mostFaults {
					return errors.Join(faults...)
				}
			}
		}
	}
	return errors.Join(faults...)
}

func (m *Map) symbolFault(err error, symbol rune, column, row int) error {
	place := m.rowPlace(row)
	switch {
	case !errors.Is(err, errUnknownSymbol):
		return place.Or(err)
	case symbol == '\t':
		return place.Errorf("there is a tab in column %d, and no telling how many cells it stands for", column).
			Fix("Use dots or spaces for floor.")
	}
	unknown := place.Errorf("unknown symbol %q in column %d", symbol, column).
		Fix("Give a race in races/ char = \"%c\", or say what it is in the map's [legend]: \"%c\" = \"bat\"", symbol, symbol)
	unknown.Remedy = cmp.Or(m.Kinds.project.astrayWith(symbol), unknown.Remedy)
	// The symbol may be that of a race whose file could not be read.
	return errors.Join(append(m.Kinds.broken(), unknown)...)
}

var (
	setting = regexp.MustCompile(`^\s*(\w+\s+=\s|\w+=["'\d]|\[[a-z.]+\]$|---$)`)
	title   = regexp.MustCompile(`^\s*(#+ )?\pL[\pL']+( [\pL\d'-]+)+\W?$`)
)

// textInGrid explains a row that is no row, so that each of its letters is not a fault of its own.
func (m *Map) textInGrid(row int) error {
	place := m.rowPlace(row)
	switch line := m.rows[row-1]; {
	case setting.MatchString(line):
		return place.Errorf("this looks like a setting, and it is in the grid").Fix("Settings go at the top of the file, between two lines of +++.")
	case row == 1 && title.MatchString(line):
		return place.Errorf("this looks like a title, and it is in the grid").Fix("Write it as title = \"...\" between two lines of +++.")
	}
	return nil
}
