// Package sokoban reads Sokoban collections, as text or as XML, in the many forms
// that people have them. It knows what makes a level playable, and nothing of the engine.
package sokoban

import (
	"regexp"
	"slices"
	"strings"
)

// Collection is a file of levels.
type Collection struct {
	About  string // what the file says of itself, or ""
	Levels []Level
}

// Level is one board of a collection, not yet checked.
type Level struct {
	Title string
	Line  int // of its first row, from 1
	rows  []writtenRow
	notes []string // the lines between its board and the next
}

// writtenRow is a row as the file has it. With counts and bars it may stand for several.
type writtenRow struct {
	text string
	line int
}

var (
	// A row has a wall, and a count in it is never last.
	boardRow = regexp.MustCompile(`^[\s\d()|@+$*.pPbB_-]*#([\s\d()|#@+$*.pPbB_-]*[|)#@+$*.pPbB_-])?$`)
	// A row without a wall, or with a wrong character, must not cut a board in two.
	innerRow = regexp.MustCompile(`^([\s_-]*#.*#|[\s$*._-]*[$*._-])$`)
)

// Read finds the levels of a collection, in order. Only XML can have a flaw that spoils the whole file.
func Read(text string) (Collection, *Flaw) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // Levels that are copied from web pages have no-break spaces.
	if IsXML(text) {
		return readXML(text)
	}
	return Collection{About: intro(text), Levels: split(text)}, nil
}

// split finds the levels of a collection in the text format.
func split(text string) (levels []Level) {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t")
	}
	between := [][]string{nil} // the text before each level, and after the last
	for i := 0; i < len(lines); {
		board := lines[i : i+boardLength(lines[i:])]
		line := strings.TrimSpace(lines[i])
		// A row or two of walls without a player is only a rule under a heading.
		if len(board) >= 3 || strings.ContainsAny(strings.Join(board, ""), "@+pP|") {
			level := Level{Line: i + 1}
			for j, row := range board {
				level.rows = append(level.rows, writtenRow{row, level.Line + j})
			}
			levels = append(levels, level)
			between = append(between, nil)
		} else if len(board) == 0 && !strings.HasPrefix(line, "::") {
			between[len(levels)] = append(between[len(levels)], line)
		}
		i += max(1, len(board))
	}
	for i, title := range titles(between) {
		levels[i].Title = title
		levels[i].notes = between[i+1]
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

func withoutBlanks(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
}

// intro is the comment that a collection opens with, or "".
func intro(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if comment, ok := strings.CutPrefix(first, ";"); ok {
		return strings.TrimSpace(comment)
	}
	return ""
}
