package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
)

// maxSymbolsNamed keeps the message short for a file that is no map at all.
const maxSymbolsNamed = 20

// symbolUse is the first place of a symbol in the grid, from 1.
type symbolUse struct {
	symbol      rune
	column, row int
}

// firstUses lists each symbol of the grid once, in reading order.
func (m *Map) firstUses() (uses []symbolUse) {
	seen := map[rune]bool{}
	for i, row := range m.rows {
		column, last := 0, rune(-1)
		for _, symbol := range row {
			column++
			if symbol != last && !seen[symbol] {
				seen[symbol] = true
				uses = append(uses, symbolUse{symbol, column, i + 1})
			}
			last = symbol
		}
	}
	return uses
}

// kindOfSymbol returns the kind that a symbol of the grid stands for. The legend comes first.
func (m *Map) kindOfSymbol(symbol rune) (*kinds.Kind, error) {
	if k := m.legend[symbol]; k != nil {
		return k, m.Kinds.Check(k)
	}
	return m.Kinds.BySymbol(symbol)
}

// Symbols returns what each symbol stands for on a map. It passes over the map's faults, as an editor must.
func Symbols(p *content.Project, file content.File) map[rune]*kinds.Kind {
	m := unread(p, file)
	_ = m.read(Choice{}) // What it has read before a fault is enough.
	symbols := map[rune]*kinds.Kind{}
	add := func(symbol rune) {
		if kind, _ := m.kindOfSymbol(symbol); kind != nil && !kind.Broken() {
			symbols[symbol] = kind
		}
	}
	for _, kind := range m.Kinds.All() {
		if !kind.Broken() {
			add(kind.Char())
		}
	}
	for symbol := range m.legend {
		add(symbol)
	}
	for _, use := range m.firstUses() {
		add(use.symbol)
	}
	return symbols
}

// readSymbols finds the kind of each symbol in the grid. All the unknown ones are one fault.
func (m *Map) readSymbols() error {
	floor, err := m.Kinds.Named("floor", content.Terrains)
	if err != nil {
		return err
	}
	m.floor = floor.Terrain
	m.symbols = map[rune]*kinds.Kind{}
	if dot := m.legend['.']; dot != nil && dot.Terrain != m.floor && m.floor.Char == '.' && !m.joinsRun {
		floor.DrawBlank() // Otherwise the floor would look like whatever the dots stand for.
	}
	var faults []error
	var unknown []symbolUse
	for _, use := range m.firstUses() {
		kind, err := m.kindOfSymbol(use.symbol)
		m.symbols[use.symbol] = kind
		if errors.Is(err, kinds.ErrUnknownSymbol) {
			unknown = append(unknown, use)
		} else if err != nil {
			faults = append(faults, m.rowPlace(use.row).Or(err))
		}
	}
	return errors.Join(append(faults, m.explainUnknown(unknown))...)
}

// explainUnknown returns the faults of the symbols that stand for no kind.
func (m *Map) explainUnknown(uses []symbolUse) error {
	var faults []error
	var unknown []symbolUse
	for i, use := range uses {
		if i == 0 || use.row != uses[i-1].row {
			if err := m.textInGrid(use.row); err != nil {
				return err
			}
		}
		if use.symbol != '\t' {
			unknown = append(unknown, use)
			continue
		}
		faults = append(faults, m.rowPlace(use.row).
			Errorf("there is a tab in column %d, and no telling how many cells it stands for", use.column).
			Fix("Use dots or spaces for floor."))
	}
	if unknown != nil {
		// A symbol may be that of a race whose file could not be read.
		faults = append(faults, errors.Join(m.Kinds.Faults()...), m.unknownSymbols(unknown))
	}
	return errors.Join(faults...)
}

// unknownSymbols is one fault for all of them, at the line of the first.
func (m *Map) unknownSymbols(uses []symbolUse) *fault.Error {
	first := uses[0]
	var names []string
	var knownRemedy string
	for _, use := range uses[:min(len(uses), maxSymbolsNamed)] {
		names = append(names, strconv.QuoteRune(use.symbol))
		knownRemedy = cmp.Or(knownRemedy, m.Kinds.SymbolAdvice(use.symbol))
	}
	if more := len(uses) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	place, quoted := m.rowPlace(first.row), strconv.Quote(string(first.symbol))
	e := place.Errorf("unknown symbol %s in column %d", names[0], first.column).
		Fix(`Give a race in races/ char = %s, or say what it is in the map's [legend]: %s = "bat"`, quoted, quoted)
	if len(uses) > 1 {
		e.Cause += "; also unknown: " + strings.Join(names[1:], ", ")
		e.Fix("Make each the char of a kind in races/, or say in the map's [legend] which kind it is. " +
			"'monsterm list' shows the kinds.")
	}
	e.Remedy = cmp.Or(knownRemedy, e.Remedy)
	return e
}

var (
	settingLine = regexp.MustCompile(`^\s*(\w+\s+=\s|\w+=["'\d]|\[[a-z.]+\]$|---$)`)
	titleLine   = regexp.MustCompile(`^\s*(#+ )?\pL[\pL']+( [\pL\d'-]+)+\W?$`)
)

// textInGrid returns one fault for a row that looks like a setting or a title, in place of one for each letter.
func (m *Map) textInGrid(row int) error {
	place := m.rowPlace(row)
	switch line := m.rows[row-1]; {
	case settingLine.MatchString(line):
		return place.Errorf("this looks like a setting, and it is in the grid").
			Fix("Settings go at the top of the file, between two lines of +++.")
	case row == 1 && titleLine.MatchString(line):
		return place.Errorf("this looks like a title, and it is in the grid").
			Fix("Write it as title = \"...\" between two lines of +++.")
	}
	return nil
}
