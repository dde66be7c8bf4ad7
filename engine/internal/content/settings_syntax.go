package content

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
)

var (
	bareValue = regexp.MustCompile(`^\s*([^=]+?)\s*=\s*([^\s"'\[{][^"]*?)\s*(\s#.*)?$`)
	bareKey   = regexp.MustCompile(`^\s*([^\w\s"'\[-])\s*=`)
)

// syntaxError words the library's complaint, and guesses at what the writer meant.
func syntaxError(file File, linesBefore int, err error) error {
	line := 1
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = decodeErr.Position()
	}
	place := file.Line(linesBefore + line)
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.ContainsFunc(cause, func(r rune) bool { return r > unicode.MaxASCII }) && strings.Contains(cause, "U+00") {
		cause = "it has a character that does not belong there" // the library names only its first byte
	}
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
