// Package sokoban reads the text format of Sokoban collections, in the many
// forms that people have it. It knows what makes a level whole, and not how to play one.
package sokoban

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Level is one board of a collection, not yet checked.
type Level struct {
	Title    string
	Line     int    // of its first row, from 1
	Solution string // the first that the file gives, in LURD with counts; or ""
	lines    []string
}

var (
	// A row has a wall, and a count in it is never last.
	boardRow = regexp.MustCompile(`^[\s\d()|@+$*.pPbB_-]*#([\s\d()|#@+$*.pPbB_-]*[|)#@+$*.pPbB_-])?$`)
	// Within a board there may also be rows without a wall, and rows with a wrong character, which must not cut it in two.
	innerRow    = regexp.MustCompile(`^([\s_-]*#.*#|[\s$*._-]*[$*._-])$`)
	titleLine   = regexp.MustCompile(`(?i)^title\s*:\s*(.+)`)
	keyedLine   = regexp.MustCompile(`^[\pL -]+:`)
	solutionKey = regexp.MustCompile(`(?i)^(best )?solution\b[^:]*:?\s*(.*)`)
	moves       = regexp.MustCompile(`^[\dlurdLURD]*[lurdLURD]\d*$`)
)

// Split finds the levels of a collection, in order.
func Split(text string) (levels []Level) {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t")
	}
	between := [][]string{nil} // the text before each level, and after the last
	for i := 0; i < len(lines); {
		board := lines[i : i+boardLength(lines[i:])]
		if len(board) >= 3 || strings.ContainsAny(strings.Join(board, ""), "@+pP|") { // and is no mere rule under a heading
			levels, between = append(levels, Level{Line: i + 1, lines: board}), append(between, nil)
		} else if line := strings.TrimSpace(lines[i]); line != "" && len(board) == 0 && !strings.HasPrefix(line, "::") {
			between[len(levels)] = append(between[len(levels)], line)
		}
		i += max(1, len(board))
	}
	// Most files put "Title:" after a board. One that has none after its last puts them before.
	titlesFollow := slices.ContainsFunc(between[len(levels)], titleLine.MatchString) || len(between[0]) == 0 || !titleLine.MatchString(between[0][len(between[0])-1]) && len(levels) > 1
	for i := range levels {
		levels[i].Title, levels[i].Solution = title(i+1, between[i], between[i+1], titlesFollow), solution(between[i+1])
	}
	return levels
}

// boardLength counts the rows of the board that starts on the first line, if one does.
func boardLength(lines []string) (length int) {
	if !boardRow.MatchString(lines[0]) {
		return 0
	}
	for i, line := range lines {
		if boardRow.MatchString(line) {
			length = i + 1
		} else if !innerRow.MatchString(line) {
			break
		}
	}
	return length
}

func title(number int, before, after []string, titlesFollow bool) string {
	keyed := after
	if !titlesFollow {
		keyed = slices.Clone(before)
		slices.Reverse(keyed)
	}
	if i := slices.IndexFunc(keyed, titleLine.MatchString); i >= 0 {
		return titleLine.FindStringSubmatch(keyed[i])[1]
	}
	if len(before) > 0 {
		last := before[len(before)-1]
		words := strings.Trim(last, ";'\"# \t")
		if _, err := strconv.Atoi(words); err == nil {
			return "Level " + words
		} else if words != "" && (!keyedLine.MatchString(last) || number > 1 && strings.HasPrefix(words, "Level")) && !moves.MatchString(words) {
			return words
		}
	}
	return "Level " + strconv.Itoa(number)
}

func solution(after []string) (lurd string) {
	for i, line := range after {
		key := solutionKey.FindStringSubmatch(line)
		if key == nil {
			continue
		}
		for j, line := range append([]string{key[2]}, after[i+1:]...) {
			if moves.MatchString(line) {
				lurd += line
			} else if j > 0 {
				break
			}
		}
		if lurd != "" {
			break
		}
	}
	return lurd
}

// Intro is the comment that a collection opens with, or "".
func Intro(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if comment, ok := strings.CutPrefix(first, ";"); ok {
		return strings.TrimSpace(comment)
	}
	return ""
}
