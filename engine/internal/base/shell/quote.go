// Package shell writes commands for the user to paste, quoted for the shells of this system. It runs none.
package shell

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

// Line joins words, quoted so that this system's shells read them back.
func Line(words ...string) string {
	inGitBash := os.Getenv("MSYSTEM") != ""
	if runtime.GOOS == "windows" && !inGitBash {
		return mapAndJoin(words, quoteForWindows)
	}
	return mapAndJoin(words, QuoteForUnix)
}

func mapAndJoin(words []string, quote func(string) string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

var (
	// A plain word does not start with "=", since zsh would look for a program of that name.
	plainOnUnix = regexp.MustCompile(`^[\w./:+,-][\w./:=+,-]*$`)
	// Double quotes are the ones that Windows has too, but a Unix shell looks inside them for these.
	specialInDoubleQuotes = regexp.MustCompile("[\"$`!]|\\\\(\\\\|$)")
)

// QuoteForUnix quotes a word for sh, bash and zsh.
func QuoteForUnix(word string) string {
	switch {
	case plainOnUnix.MatchString(word):
		return word
	case specialInDoubleQuotes.MatchString(word):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return `"` + word + `"`
}

var (
	// PowerShell splits a bare word at a comma, and one that starts with a dash at a dot or a colon too.
	plainOnWindows = regexp.MustCompile(`^(--[\w-]+|[\w./\\][\w./\\:=+-]*)$`)
	// unquotable matches text whose first character cmd or PowerShell would act on even in double quotes.
	unquotable = regexp.MustCompile(strings.Join([]string{
		"^[\"“”„`%]",            // a quote, PowerShell's escape character, or cmd's mark of a variable
		`^\$[\pL\p{Nd}_{($?^:]`, // a variable or a subexpression in PowerShell
		`^\\$`,                  // a backslash that would escape the closing quote
		`^[\x00-\x1f]`,          // a line end, or another control character
		`^&#`,                   // what would be read as a character reference
	}, "|"))
	// characterReference matches those that quoteForWindows can write, and no others.
	characterReference = regexp.MustCompile(`&#([12]?\d|3[014678]|9[26]|822[012]);`)
)

// quoteForWindows quotes a word for cmd and for PowerShell. They have no escape in common, so a character that double
// quotes do not protect is written as in HTML, such as &#34; for a quote. UnescapeWindowsWords reads it back.
func quoteForWindows(word string) string {
	if plainOnWindows.MatchString(word) {
		return word
	}
	var inside strings.Builder
	for i, char := range word {
		if unquotable.MatchString(word[i:]) {
			fmt.Fprintf(&inside, "&#%d;", char)
		} else {
			inside.WriteRune(char)
		}
	}
	return `"` + inside.String() + `"`
}

// UnescapeWindowsWords restores the characters that Line writes as references on Windows.
func UnescapeWindowsWords(args []string) []string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = characterReference.ReplaceAllStringFunc(arg, func(reference string) string {
			code, _ := strconv.Atoi(strings.Trim(reference, "&#;")) // The pattern admits only digits.
			return string(rune(code))
		})
	}
	return words
}
