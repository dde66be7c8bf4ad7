package sokoban

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	titleLine = regexp.MustCompile(`(?i)^title\s*:\s*(.+)`)
	keyedLine = regexp.MustCompile(`^[\pL -]+:`)
	// knownKey matches the keys that Sokoban programs write. A line with any other key may be a title with a colon.
	knownKey = regexp.MustCompile(`(?i)^(authors?|collection|comments?|copyright|created|date|description|difficulty|` +
		`e-?mail|homepage|https?|id|moves|notes?|optimality|optimizer|pushes|set|(best |own )?solution|solver|source|` +
		`time|title|url|view|website)(-end| (of|name|comment)[\pL ]*)?\s*:`)
	// heading matches a line that is a title wherever it stands: a comment, a number, or "Level" and a number.
	heading = regexp.MustCompile(`(?i)^(;|\d+$|level\s*\d)`)
)

// titles returns each level's title, given the lines before each level and after the last.
func titles(between [][]string) []string {
	count := len(between) - 1
	opening := withoutBlanks(between[0])
	opensWithTitle := len(opening) > 0 && titleLine.MatchString(opening[len(opening)-1])
	// Most files put "Title:" after a board. One that has none after its last puts them before.
	titlesFollow := slices.ContainsFunc(between[count], titleLine.MatchString) ||
		len(opening) == 0 || !opensWithTitle && count > 1
	found := make([]string, count)
	for i := range found {
		keyed := between[i+1]
		if !titlesFollow {
			keyed = slices.Clone(between[i])
			slices.Reverse(keyed)
		}
		found[i] = levelTitle(bareTitle(between[i], i > 0), i+1)
		if at := slices.IndexFunc(keyed, titleLine.MatchString); at >= 0 {
			found[i] = titleLine.FindStringSubmatch(keyed[at])[1]
		}
	}
	return found
}

// levelTitle makes a title of a level's name, which may be missing or a mere number.
func levelTitle(name string, number int) string {
	name = cmp.Or(name, strconv.Itoa(number))
	if _, err := strconv.Atoi(name); err == nil {
		return "Level " + name
	}
	return name
}

// bareTitle returns the last line before a board, or "" if that is a key's value, a note or a solution.
func bareTitle(before []string, afterBoard bool) string {
	end := len(before)
	for end > 0 && before[end-1] == "" {
		end--
	}
	start := end
	for start > 0 && before[start-1] != "" {
		start--
	}
	if start == end {
		return ""
	}
	above, last := before[start:end-1], before[end-1]
	words := strings.Trim(last, ";'\"# \t")
	nearerPreviousBoard := afterBoard && start == 0 && end < len(before)
	isField := knownKey.MatchString(last) || keyedLine.MatchString(last) && nearerPreviousBoard
	isNote := slices.ContainsFunc(above, knownKey.MatchString) && !heading.MatchString(last)
	if isField || isNote || moveLine.MatchString(words) {
		return ""
	}
	return words
}
