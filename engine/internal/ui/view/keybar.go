package view

import (
	"strings"

	"monsterm/engine/internal/ui/screen"
)

// Hint is a key and what it does.
type Hint struct{ Key, Label string }

// barKey is the key as the bar shows it.
func (h Hint) barKey() string {
	if strings.ContainsAny(h.Key, "<=>") { // These are the bar's own punctuation.
		return "'" + h.Key + "'"
	}
	return h.Key
}

// barWidth includes the space before the hint.
func (h Hint) barWidth() int { return width(h.barKey()+h.Label) + len(" <=>") }

// DrawBar draws the key bar on the last row, with as many hints as fit.
func DrawBar(f *screen.Frame, hints []Hint) {
	rest := f.Row(f.Height - 1)
	f.Fill(rest, inkBar)
	for _, hint := range hints {
		if hint.barWidth() > rest.Width {
			return
		}
		rest = f.Print(rest, " <", inkBar)
		rest = f.Print(rest, hint.barKey(), inkBarKey)
		rest = f.Print(rest, "="+hint.Label+">", inkBar)
	}
}

// HintAt returns the hint that a bar of so many columns has in column x, and how many cells past the start of its key
// that is.
func HintAt(hints []Hint, columns, x int) (hint Hint, offset int, found bool) {
	end := 0
	for _, hint := range hints {
		offset := x - 1 - end - len(" <")
		if end += hint.barWidth(); x <= end {
			return hint, offset, end <= columns
		}
	}
	return Hint{}, 0, false
}

// DrawBusy puts a sign in the key bar's place.
func DrawBusy(f *screen.Frame, words string) {
	row := f.Row(f.Height - 1)
	f.Fill(row, inkChosen)
	f.Print(row, " "+words, inkChosen)
}
