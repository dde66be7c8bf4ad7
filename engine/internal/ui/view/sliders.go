package view

import (
	"math"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Sliders is the panel of a map's parameters.
type Sliders struct {
	Rows   []Slider
	Chosen int

	top        int         // the first row that is shown
	list, bars screen.Rect // as they were last drawn
}

// Slider is one parameter.
type Slider struct {
	Name, Value string
	Changed     bool    // It differs from the map's own value.
	Low, High   string  // the ends of its bar, or "" if it has none
	Share       float64 // where the knob is on the bar, from 0 to 1
}

func (s *Sliders) title() string { return "Parameters" }
func (s *Sliders) rows() int     { return 1 + min(len(s.Rows), 9) }

func (s *Sliders) draw(f *screen.Frame, inside screen.Rect) {
	const valueColumns, leastBar, mostBar = 8, 8, 41
	nameColumns, lowColumns, highColumns := 0, 0, 0
	for _, row := range s.Rows {
		nameColumns = max(nameColumns, width(row.Name))
		lowColumns, highColumns = max(lowColumns, width(row.Low)+1), max(highColumns, width(row.High)+1)
	}
	nameColumns = max(4, min(nameColumns, inside.Width-valueColumns-leastBar-4))
	s.list = inside.Top(min(inside.Height, len(s.Rows)))
	s.top = max(0, min(max(s.top, s.Chosen-s.list.Height+1), s.Chosen, len(s.Rows)-s.list.Height))
	before := 1 + nameColumns + 1 + valueColumns + 1
	room := inside.Width - before - 1
	if room < lowColumns+highColumns+2*leastBar {
		lowColumns, highColumns = 0, 0
	}
	s.bars = s.list.Columns(before+lowColumns, max(2, min(mostBar, room-lowColumns-highColumns)))
	for y := range s.list.Height {
		row, line := s.Rows[s.top+y], s.list.Row(y).Left(inside.Width-1)
		nameInk := inkBoxText
		if s.top+y == s.Chosen {
			nameInk = inkChosen
		}
		if row.Changed {
			f.Print(line, "*", inkBoxTitle)
		}
		f.Fill(line.Columns(1, nameColumns), nameInk)
		f.Print(line.Columns(1, nameColumns), row.Name, nameInk)
		rest := line.Right(line.Width - nameColumns - 2)
		if row.Low == "" || width(row.Value) > valueColumns+lowColumns+s.bars.Width/2 {
			f.Print(rest, text.Shorten(row.Value, max(1, rest.Width-len("..."))), inkBoxText)
			continue
		}
		bar := s.bars.Row(y)
		knob := int(math.Round(row.Share * float64(bar.Width-1)))
		f.Print(bar, strings.Repeat("▒", knob)+"█"+strings.Repeat("░", bar.Width), inkBoxTitle)
		f.Print(bar.Columns(-width(row.Low)-1, lowColumns-1), row.Low, inkBox)
		f.Print(bar.Columns(bar.Width+1, highColumns-1), row.High, inkBox)
		f.Print(rest, row.Value+" ", inkBoxText)
	}
	if s.top > 0 {
		f.Print(s.list.Right(1), "↑", inkBoxTitle)
	}
	if s.list.Height > 0 && s.top+s.list.Height < len(s.Rows) {
		f.Print(s.list.Right(1).Row(s.list.Height-1), "↓", inkBoxTitle)
	}
}

// At is the row that was drawn at a cell, and whether the cell is where the bars are.
func (s *Sliders) At(x, y int) (row int, onBar, found bool) {
	row = s.top + y - s.list.Y
	return row, s.bars.Contains(x, y), s.list.Contains(x, y) && row < len(s.Rows)
}

// ShareAt is the Share that puts a knob in a column, or as near as it goes.
func (s *Sliders) ShareAt(x int) float64 {
	return max(0, min(1, float64(x-s.bars.X)/float64(max(1, s.bars.Width-1))))
}
