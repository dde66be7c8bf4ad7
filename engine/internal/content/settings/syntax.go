package settings

import (
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

var (
	bareValue = regexp.MustCompile(`^\s*([^=]+?)\s*=\s*([^\s"'\[{][^"]*?)\s*(\s#.*)?$`)
	bareKey   = regexp.MustCompile(`^\s*([^\w\s"'\[-])\s*=`)

	codeBeforeCharacter = regexp.MustCompile(`U\+[0-9A-F]{4} '`)
)

// syntaxError rewords the TOML library's error, and guesses at what the writer meant.
func syntaxError(place fault.Place, err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if !text.IsASCII(cause) && strings.Contains(cause, "U+00") {
		cause = "it has a character that does not belong there" // the library names only its first byte
	}
	cause = codeBeforeCharacter.ReplaceAllString(cause, "'")
	e := place.Errorf("this line is not valid TOML: %s", cause)
	if strings.Contains(cause, "already") {
		return place.Errorf("%s", cause).Fix("Keep one of the two.")
	}
	if strings.ContainsAny(place.Source, "“”‘’„") {
		return e.Fix("It has curly quotes; use straight ones (\").")
	}
	if strings.Contains(place.Source, "\u00a0") {
		return e.Fix("It has a no-break space, as text copied from a web page may; type its spaces again.")
	}
	if strings.HasPrefix(place.Source, "```") {
		return e.Fix("Remove the ``` lines; they belong to the page that this was copied from.")
	}
	if strings.Contains(place.Source, "-- ") || strings.Contains(place.Source, "//") {
		return e.Fix("In TOML a comment starts with #.")
	}
	if m := bareKey.FindStringSubmatch(place.Source); m != nil {
		return e.Fix("Put the symbol in quotes: %q = ...", m[1])
	}
	if advice := numberAdvice(place.Source); advice != "" {
		return e.Fix("%s", advice)
	}
	if m := bareValue.FindStringSubmatch(place.Source); m != nil {
		if word := strings.ToLower(m[2]); word == "true" || word == "false" {
			return e.Fix("Write it in small letters: %s = %s", m[1], word)
		}
		return e.Fix("Text goes in quotes: %s = %s", m[1], strconv.Quote(m[2]))
	}
	return e.Fix("A line is key = value, as in hp = 3 or ai = \"chase\", or a [heading].")
}
