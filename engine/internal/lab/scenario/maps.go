package scenario

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/shrink"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// wildcard is the symbol that matches every cell.
const wildcard = shrink.Wildcard

// mapRows draws the world in the symbols of its map's file. What the rules have given another char has that.
func mapRows(run *session.Run) []string {
	type appearance struct { // Walls of one name may have different chars.
		name string
		char rune
	}
	w := run.World
	symbols := map[appearance]rune{}
	rows := make([]string, w.Height())
	for y := range rows {
		row := make([]rune, w.Width())
		for x := range row {
			top := view.Top(w, engine.Point{X: x + 1, Y: y + 1})
			seen := appearance{top.Kind, top.Char}
			if symbols[seen] == 0 {
				symbols[seen] = run.Map.Symbol(top.Kind, top.Char)
			}
			row[x] = symbols[seen]
		}
		rows[y] = string(row)
	}
	return rows
}

// screenRows returns the rows of the screen if the game draws on it, and otherwise those of mapRows.
func screenRows(run *session.Run) []string {
	drawing, _ := run.Draw()
	if drawing == nil || len(drawing.Cells) == 0 {
		return mapRows(run)
	}
	scene := view.Scene{World: run.World, Canvas: drawing, Read: run.World.MessageCount()}
	rows := strings.Split(scene.Whole(true).String(), "\n")
	return rows[:len(rows)-2] // without the status line
}

// mapDifference describes the first cell in which the world is not as expected, or returns "".
func mapDifference(expected []string, run *session.Run) string {
	w := run.World
	if len(expected) != w.Height() {
		return fmt.Sprintf("it has %s, and not %d", text.Count(w.Height(), "row"), len(expected))
	}
	for y, line := range expected {
		row := []rune(norm.NFC.String(strings.TrimRight(line, " \t")))
		if len(row) > w.Width() {
			return fmt.Sprintf("it has %s, and not %d", text.Count(w.Width(), "column"), len(row))
		}
		for x := range w.Width() {
			p := engine.Point{X: x + 1, Y: y + 1}
			want := ' '
			if x < len(row) {
				want = row[x]
			}
			if difference := cellDifference(want, p, run); difference != "" {
				return difference
			}
		}
	}
	return ""
}

// cellDifference describes how a cell differs from the symbol that is expected there, or returns "".
func cellDifference(want rune, p engine.Point, run *session.Run) string {
	switch top := view.Top(run.World, p); {
	case want == wildcard || want == top.Char:
	case top.Kind == "":
		return fmt.Sprintf("at %v there is %s, drawn as %q, and not %q", p, top.Name, top.Char, want)
	case top.Kind != run.Map.KindOf(want):
		return fmt.Sprintf("at %v there is %s, and not %q", p, top.Name, want)
	}
	return ""
}

// sideBySide sets two maps next to each other. Of large ones it shows the part where they first differ.
// If marked is set, each row that differs ends in <.
func sideBySide(leftTitle string, left []string, rightTitle string, right []string, marked bool) string {
	const mostRows, mostColumns = 40, 80
	row := func(rows []string, y int) []rune {
		if y < len(rows) {
			return []rune(strings.TrimRight(rows[y], " "))
		}
		return nil
	}
	atRow, atColumn := firstDifference(left, right)
	top := max(0, min(atRow-mostRows/2, len(right)-mostRows))
	first := atColumn / mostColumns * mostColumns
	cut := func(cells []rune) string {
		return string(cells[min(first, len(cells)):min(first+mostColumns, len(cells))])
	}
	bottom := min(top+mostRows, max(len(left), len(right)))
	width := len(leftTitle)
	for y := top; y < bottom; y++ {
		width = max(width, len([]rune(cut(row(left, y)))))
	}
	out := fmt.Sprintf("%-*s   %s\n", width, leftTitle, rightTitle)
	for y := top; y < bottom; y++ {
		line := fmt.Sprintf("%-*s   %s", width, cut(row(left, y)), cut(row(right, y)))
		if marked && (y >= min(len(left), len(right)) || mismatch(row(left, y), row(right, y)) >= 0) {
			line += "  <"
		}
		out += strings.TrimRight(line, " ") + "\n"
	}
	return out
}

func firstDifference(left, right []string) (row, column int) {
	for y := range min(len(left), len(right)) {
		if x := mismatch([]rune(left[y]), []rune(right[y])); x >= 0 {
			return y, x
		}
	}
	return 0, 0
}

// mismatch is the first column in which two rows look different, or -1.
func mismatch(want, got []rune) int {
	at := func(row []rune, x int) rune {
		if x >= len(row) || row[x] == ' ' {
			return '.'
		}
		return row[x]
	}
	for x := range max(len(want), len(got)) {
		if at(want, x) != wildcard && at(want, x) != at(got, x) {
			return x
		}
	}
	return -1
}
