package sokoban

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/text"
)

// Flaw is why a level cannot be played.
type Flaw struct {
	Line  int
	Cause string
}

var plainSymbols = strings.NewReplacer("-", " ", "_", " ", "p", "@", "P", "+", "b", "$", "B", "*")

// Board returns the level's rows, in the symbols # @ + $ * . and space.
// It refuses more than maxSide rows or columns.
func (l Level) Board(maxSide int) ([]string, *Flaw) {
	if len(l.rows) == 0 {
		return nil, &Flaw{l.Line, "it has no rows"}
	}
	var rows []string
	var lines []int // of the file, for each row
	for _, source := range l.rows {
		written, cause := expand(strings.TrimLeft(source.text, "\t"), maxSide*maxSide) // A tab indents, unlike a space.
		for row := range strings.SplitSeq(strings.TrimSuffix(plainSymbols.Replace(written), "|"), "|") {
			if unknown := strings.Trim(row, "#@+$*. "); unknown != "" && cause == "" {
				cause = fmt.Sprintf("%q is no symbol of Sokoban", []rune(unknown)[0])
			} else if len(row) > maxSide || len(rows) == maxSide {
				cause = tooLarge
			}
			if cause != "" {
				return nil, &Flaw{source.line, cause}
			}
			rows = append(rows, strings.TrimRight(row, " "))
			lines = append(lines, source.line)
		}
	}
	if y, cause := checkBoard(rows); cause != "" {
		return nil, &Flaw{lines[y], cause}
	}
	return rows, nil
}

const tooLarge = "it is larger than the limit of a map"

// expand undoes a line's run-length encoding, such as 3# or 2(#$). It writes at most limit characters.
func expand(line string, limit int) (written, cause string) {
	type group struct{ start, count int }
	var out []byte
	var open []group
	count := 0
	for _, char := range []byte(line) {
		g := group{len(out), max(1, count)}
		switch {
		case char >= '0' && char <= '9':
			count = min(10*count+int(char-'0'), limit+1)
			continue
		case char == '(':
			open, count = append(open, g), 0
			continue
		case char == ')' && len(open) == 0:
			return "", "a bracket closes that was never opened"
		case char == ')':
			g, open = open[len(open)-1], open[:len(open)-1]
		default:
			out = append(out, char)
		}
		piece := out[g.start:]
		count = 0
		if len(piece) > (limit-g.start)/g.count {
			return "", tooLarge
		}
		for i := 1; i < g.count && len(piece) > 0; i++ {
			out = append(out, piece...)
		}
	}
	if len(open) > 0 {
		return "", "a bracket is never closed"
	}
	return string(out), ""
}

// floodFill returns the cells that lie within the same walls as a cell. gap is the
// nearest row, from 0, where those walls are open, or -1 if they are closed.
func floodFill(rows []string, from grid.Point) (inside []grid.Point, gap int) {
	cells := make([][]byte, len(rows)) // A cell that has been reached is walled up.
	for y, row := range rows {
		cells[y] = []byte(row)
	}
	gap = -1
	for pending := []grid.Point{from}; len(pending) > 0; pending = pending[1:] {
		p := pending[0]
		if p.Y < 0 || p.Y >= len(cells) || p.X < 0 || p.X >= len(cells[p.Y]) {
			if gap < 0 {
				gap = max(0, min(p.Y, len(cells)-1))
			}
		} else if cells[p.Y][p.X] != '#' {
			inside = append(inside, p)
			cells[p.Y][p.X] = '#'
			for _, by := range grid.Directions[:4] {
				pending = append(pending, p.Add(by))
			}
		}
	}
	return inside, gap
}

// checkBoard checks all that the player can reach. What lies beyond is decoration.
// It returns a row, from 0, and what is wrong there.
func checkBoard(rows []string) (row int, cause string) {
	var players []grid.Point
	for y, row := range rows {
		for x, symbol := range row {
			if symbol == '@' || symbol == '+' {
				players = append(players, grid.Point{X: x, Y: y})
			}
		}
		if len(players) > 1 {
			return y, "it has two players"
		}
	}
	if players == nil {
		return 0, "it has no player, @"
	}
	inside, gap := floodFill(rows, players[0])
	boxes, goals := 0, 0
	for _, p := range inside {
		symbol := string(rows[p.Y][p.X])
		boxes += strings.Count("$*", symbol)
		goals += strings.Count(".*+", symbol)
	}
	var causes []string
	if gap >= 0 {
		causes = append(causes, "its walls have a gap")
	}
	if boxes != goals || boxes == 0 {
		boxCount := strings.Replace(text.Count(boxes, "box"), "boxs", "boxes", 1)
		causes = append(causes, fmt.Sprintf("it has %s and %s", boxCount, text.Count(goals, "goal")))
	}
	return max(0, gap), strings.Join(causes, ", and ")
}
