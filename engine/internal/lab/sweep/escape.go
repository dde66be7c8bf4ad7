package sweep

import (
	"regexp"
	"strings"

	"monsterm/engine/internal/base/text"
)

var (
	plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)
	formula     = regexp.MustCompile(`^'*\s*[-=+@＝＋－＠]`)
	oneLine     = strings.NewReplacer("\n", " ", "\t", " ")
	// A spreadsheet that splits at semicolons would start a cell here.
	laterFormula = regexp.MustCompile(`;(\s*"*[-=+@])`)
)

// EscapeCell makes text one line that no spreadsheet takes for a formula.
func EscapeCell(s string) string {
	if s == "" {
		return s
	}
	s = laterFormula.ReplaceAllString(oneLine.Replace(text.Safe(s)), ";'$1")
	if formula.MatchString(s) && !plainNumber.MatchString(s) {
		return "'" + s
	}
	return s
}

// UnescapeCell takes off the mark that EscapeCell puts first.
func UnescapeCell(s string) string {
	if formula.MatchString(s) {
		return strings.TrimPrefix(s, "'")
	}
	return s
}

// IsNumber reports whether a cell is a number as the sweep spells one.
func IsNumber(cell string) bool { return plainNumber.MatchString(cell) }

// escapeHash marks as text a hash that a spreadsheet would take for a number, and round: one of digits alone, or of
// digits with one e among them.
func escapeHash(hash string) string {
	if IsNumber(hash) {
		return "'" + hash
	}
	return hash
}
