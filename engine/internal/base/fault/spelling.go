package fault

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known name that word is most likely a misspelling of, or "".
func Nearest(word string, known []string) string {
	if len(word) > 64 {
		return ""
	}
	maxEdits := max(1, min(len(word)/3, 3))
	best, bound := "", 2*maxEdits+1
	lower := strings.ToLower(word)
	for _, name := range slices.Sorted(slices.Values(known)) {
		if d := typoDistance(lower, strings.ToLower(name)); d < bound && d < 2*len(word) && name != word {
			best, bound = name, d
		}
	}
	return best
}

// typoDistance is twice the edit distance, but 1 for two letters swapped or for an underscore left out.
func typoDistance(a, b string) int {
	if a == b {
		return 0
	}
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
			return 1
		}
	}
	if strings.ReplaceAll(a, "_", "") == strings.ReplaceAll(b, "_", "") {
		return 1
	}
	return 2 * levenshtein.ComputeDistance(a, b)
}

// Suggest is the remedy for an unknown word: the nearest spelling, or else the choices.
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("Did you mean '%s'?", near)
	}
	const maxListed = 24
	switch {
	case len(known) == 0:
		return "There are none to choose from."
	case len(known) > maxListed:
		return fmt.Sprintf("Use one of %s and %d more.", strings.Join(known[:maxListed], ", "), len(known)-maxListed)
	}
	return fmt.Sprintf("Use one of %s.", strings.Join(known, ", "))
}

// Unknown returns the error for a word that names no thing of its sort, such as "race".
func (p Place) Unknown(sort, word string, known []string) *Error {
	return p.Errorf("unknown %s '%s'", sort, word).Fix("%s", Suggest(word, known))
}
