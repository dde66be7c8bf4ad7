package app

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/ui/view"
)

// capInHint matches each key of a hint, which may have several, such as "↑↓", "+/-" or "a d".
var capInHint = regexp.MustCompile(`[↑↓←→]|[^↑↓←→/ ]+|^/$`)

// keysOfCaps has the keys whose names are not their caps in small letters.
var keysOfCaps = map[string]string{"↑": "up", "↓": "down", "←": "left", "→": "right", "Space": " ", "Del": "delete"}

// keyInBar is the key that a click in a column of the key bar presses, or "". On a hint's label, it is the last of
// its keys. A word such as "Arrows" gives a key that nothing takes.
func keyInBar(hints []view.Hint, columns, x int) (key string) {
	hint, offset, found := view.HintAt(hints, columns, x)
	if !found {
		return ""
	}
	for _, span := range capInHint.FindAllStringIndex(hint.Key, -1) {
		key = hint.Key[span[0]:span[1]]
		if offset < utf8.RuneCountInString(hint.Key[:span[1]]) {
			break
		}
	}
	switch {
	case keysOfCaps[key] != "":
		return keysOfCaps[key]
	case utf8.RuneCountInString(key) == 1:
		return key
	}
	return strings.ToLower(key)
}
