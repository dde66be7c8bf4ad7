package mapfile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/content/kinds"
)

// Two formats from elsewhere start with a header that gives the size. One has only a width and a height, and is
// played as rogue. The other is that of the Moving AI benchmarks, which starts with "type octile".

var (
	sizeHeader   = regexp.MustCompile(`^\s*(\d+)\s+(\d+)$`)
	octileHeader = regexp.MustCompile(`(?i)^\s*type\s+octile$`)
	octileSize   = regexp.MustCompile(`(?i)^\s*(height|width)\s+(\d+)$`)
)

var (
	sizeHeaderLegend = map[rune]string{'.': "dust"}
	octileLegend     = map[rune]string{
		'.': "floor", 'G': "floor", 'S': "floor", '@': "wall", 'O': "wall", 'T': "tree", 'W': "water",
	}
)

// readHeader reads a header if one comes next, and sets what its format implies.
func (m *Map) readHeader(lines *lineReader) (found bool, err error) {
	first := lines.skipBlanks()
	switch size := sizeHeader.FindStringSubmatch(first); {
	case size != nil:
		lines.next()
		m.game.Name = "rogue"
		m.presetLegend(sizeHeaderLegend)
		widthErr := m.readSide(&m.Width, size[1], lines.number)
		heightErr := m.readSide(&m.Height, size[2], lines.number)
		return true, cmp.Or(widthErr, heightErr)
	case octileHeader.MatchString(first):
		lines.next()
		m.moves = engine.Moves8NoCorners
		m.presetLegend(octileLegend)
		return true, m.readOctileSize(lines)
	}
	return false, nil
}

func (m *Map) readOctileSize(lines *lineReader) error {
	for {
		lines.skipBlanks()
		line, _ := lines.next()
		size := octileSize.FindStringSubmatch(line)
		if size == nil && strings.EqualFold(strings.TrimSpace(line), "map") && m.Width > 0 && m.Height > 0 {
			return nil
		}
		if size == nil {
			return m.File.Line(lines.number).Errorf("the header of this Moving AI map is incomplete").
				Fix("After 'type octile' come the lines 'height H', 'width W' and 'map'.")
		}
		side := &m.Width
		if strings.EqualFold(size[1], "height") {
			side = &m.Height
		}
		if err := m.readSide(side, size[2], lines.number); err != nil {
			return err
		}
	}
}

func (m *Map) readSide(side *int, digits string, line int) (err error) {
	*side, err = strconv.Atoi(digits)
	if err != nil || *side > engine.MaxSide {
		return m.tooLarge(line)
	}
	if *side == 0 {
		return m.File.Line(line).Errorf("the map is empty").Fix("Give a width and a height of at least 1.")
	}
	return nil
}

// presetLegend adds the legend of a format. That names only built-in kinds, which are always found.
func (m *Map) presetLegend(legend map[rune]string) {
	for symbol, name := range legend {
		m.legend[symbol], _ = m.Kinds.Find(name, kinds.Folders...)
	}
}

// readSizedRows reads as many rows as the header gave. Here a blank line is a row of floor.
func (m *Map) readSizedRows(lines *lineReader) error {
	header := lines.number
	remaining := lines.remaining()
	// Blank lines at the top are skipped while there are more lines than rows.
	for ahead := *lines; remaining > m.Height; remaining-- {
		if line, _ := ahead.next(); line != "" {
			break
		}
		*lines = ahead
	}
	m.topLine = lines.number + 1
	for len(m.rows) < m.Height {
		line, ok := lines.next()
		if !ok {
			return m.File.Line(header).
				Errorf("the header says that there are %d rows, and there are %d", m.Height, len(m.rows)).
				Fix("Mend the header, or see whether the file was cut short.")
		}
		length, err := m.addRow(line, lines.number)
		if err != nil {
			return err
		}
		if length > m.Width {
			return m.File.Line(lines.number).Errorf("this row has %d cells, and the header says %d", length, m.Width).
				Fix("Mend one of the two.")
		}
	}
	if lines.skipBlanks() != "" {
		return m.File.Line(lines.number+1).
			Errorf("the header says that there are %d rows, and this is one more", m.Height).
			Fix("Mend one of the two.")
	}
	return nil
}
