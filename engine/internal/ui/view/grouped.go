package view

import (
	"slices"
	"strings"

	"monsterm/engine/internal/ui/screen"
)

// GroupedList is a column of choices under headings, which cannot be chosen.
type GroupedList struct {
	Chosen int // counts the choices alone

	rows    List  // the headings and the choices
	choices []int // the row of each choice
	starts  []int // the first choice of each group
	clicked bool  // The list stays where it is after a click, so that a second one finds the same choice.
}

// AddHeading starts a group.
func (l *GroupedList) AddHeading(heading string) {
	l.starts = append(l.starts, len(l.choices))
	l.rows.Items = append(l.rows.Items, Hint{Label: heading})
}

// Add adds a choice to the last group.
func (l *GroupedList) Add(label string) {
	l.choices = append(l.choices, len(l.rows.Items))
	l.rows.Items = append(l.rows.Items, Hint{Label: label})
}

// Move moves the choice, passing over the headings.
func (l *GroupedList) Move(by int) {
	l.Chosen = Moved(l.Chosen, by, len(l.choices))
	l.clicked = false
}

// MoveByGroups chooses the first choice of another group.
func (l *GroupedList) MoveByGroups(by int) {
	next, _ := slices.BinarySearch(l.starts, l.Chosen+1)
	l.Move(l.starts[Moved(next-1, by, len(l.starts))] - l.Chosen)
}

// Click chooses the choice that was drawn at a cell, and reports whether there is one.
func (l *GroupedList) Click(x, y int) bool {
	if !l.rows.Click(x, y) {
		return false
	}
	i, isChoice := slices.BinarySearch(l.choices, l.rows.Chosen)
	if isChoice {
		l.Chosen = i
		l.clicked = true
	}
	return isChoice
}

func (l *GroupedList) draw(f *screen.Frame, area screen.Rect) {
	l.rows.Chosen = l.choices[l.Chosen]
	if l.clicked && area == l.rows.area {
		l.rows.drawFrom(f, area, l.rows.first)
	} else {
		l.rows.draw(f, area)
	}
	first := l.rows.first
	for i := first; i < min(len(l.rows.Items), first+area.Height); i++ {
		if _, isChoice := slices.BinarySearch(l.choices, i); !isChoice {
			rest := f.Print(area.Row(i-first), l.rows.Items[i].Label+" ", inkBoxTitle)
			f.Print(rest, strings.Repeat("─", max(0, rest.Width)), inkBox)
		}
	}
}
