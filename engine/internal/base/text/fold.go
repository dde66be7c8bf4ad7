package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Fold makes equal the names that differ only in letter case, in the space round them, or in how an accent is stored.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(strings.TrimSpace(name))) }
