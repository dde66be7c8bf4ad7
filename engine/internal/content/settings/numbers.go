package settings

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/data"
)

// People type numbers in more ways than TOML allows. A --set takes them, and a file is told TOML's spelling.

var (
	// The groups of typedNumber are the sign, the whole part, the fraction and the exponent.
	typedNumber    = regexp.MustCompile(`^([-+−]?)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$`)
	leadingZero    = regexp.MustCompile(`^0\d+$`)
	decimalComma   = regexp.MustCompile(`^[-+−]?\d*,\d+$`)
	thousandsComma = regexp.MustCompile(`^[-+−]?[1-9]\d{0,2},\d{3}$`)
	// numberLike also matches percentages, fractions and grouped digits, such as 50%, 1/2 and 1 000.
	numberLike = regexp.MustCompile(`^[-+−]?[.,]?\d[\d.,'/\p{Zs}]*%?$`)
	// tomlWord matches a quoted string, a comment, or a value without quotes.
	tomlWord = regexp.MustCompile(`"(\\.|[^"\\])*"|'[^']*'|#.*|[^\s,=\[\]{}"'#]+`)
)

// tomlNumber returns TOML's spelling of a number such as .5, 5. or 007.
func tomlNumber(typed string) (number string, ok bool) {
	parts := typedNumber.FindStringSubmatch(typed)
	if parts == nil || parts[2]+parts[3] == "" {
		return "", false
	}
	sign, whole, fraction, exponent := parts[1], parts[2], parts[3], parts[4]
	number = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	if fraction != "" {
		number += "." + fraction
	}
	if sign != "" && sign != "+" {
		number = "-" + number
	}
	return number + exponent, true
}

// respellNumbers gives TOML's spelling to every number in a value, which may be a list or a table.
func respellNumbers(value string) string {
	return tomlWord.ReplaceAllStringFunc(value, func(word string) string {
		if number, ok := tomlNumber(word); ok {
			return number
		}
		return word
	})
}

// commaNumber reads a number with a decimal comma. It refuses 1,500, which may be either 1.5 or 1500.
func commaNumber(typed string) (number string, ok bool) {
	if !decimalComma.MatchString(typed) || thousandsComma.MatchString(typed) {
		return "", false
	}
	return tomlNumber(strings.Replace(typed, ",", ".", 1))
}

// plainNumberAdvice is the remedy for a value that matches numberLike, and has no one meaning.
func plainNumberAdvice(typed string) string {
	if !thousandsComma.MatchString(typed) {
		return "Write a plain number, such as 0.5 or 1000."
	}
	return fmt.Sprintf("Write %s or %s, whichever you mean.",
		respellNumbers(strings.Replace(typed, ",", "", 1)), respellNumbers(strings.Replace(typed, ",", ".", 1)))
}

// numberAdvice is the remedy for a line of TOML with a misspelt number, or "" for any other line.
func numberAdvice(line string) string {
	key, value, _ := strings.Cut(line, "=")
	value = tomlWord.ReplaceAllStringFunc(value, func(word string) string {
		if strings.HasPrefix(word, "#") {
			return ""
		}
		return word
	})
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if number, ok := commaNumber(value); ok {
		return fmt.Sprintf("Write a decimal with a point, and a list in brackets: %s = %s", key, number)
	}
	respelt := respellNumbers(value)
	if respelt != value && parseValue(respelt) != nil {
		return fmt.Sprintf("In TOML a number is written like this: %s = %s", key, respelt)
	}
	if numberLike.MatchString(value) && parseValue(value) == nil {
		return plainNumberAdvice(value) + " A list goes in brackets, and text in quotes."
	}
	return ""
}

// unquotedNumber returns TOML's spelling of a --set value that is a number in some other spelling.
func (n *Node) unquotedNumber() (number string, ok bool) {
	if !n.unquoted {
		return "", false
	}
	if number, ok := commaNumber(n.Text); ok {
		return number, true
	}
	return tomlNumber(n.Text)
}

// inferType decides what an unquoted parameter of --set is, by the value that it replaces. Where it replaces
// nothing, 007 and 3,4 stay text, since they may be a code or a pair.
func (n *Node) inferType(old data.Value) error {
	var faults []error
	for _, child := range n.Children {
		faults = append(faults, child.inferType(old.Table().Get(data.String(child.Key))))
	}
	if !n.unquoted {
		return errors.Join(faults...)
	}
	number, isNumber := n.unquotedNumber()
	mayBeText := leadingZero.MatchString(n.Text) || strings.Contains(n.Text, ",")
	word := strings.ToLower(n.Text)
	switch was := old.Kind(); {
	case isNumber && (was == data.KindNumber || was != data.KindString && !mayBeText):
		n.kind, n.Text = unstable.Float, number
	case was == data.KindNumber && numberLike.MatchString(n.Text):
		return n.Place.Errorf("'%s' is a number, and it is not clear which number %s is", n.Key, strconv.Quote(n.Text)).
			Fix("%s", plainNumberAdvice(n.Text))
	case was == data.KindBool && (word == "true" || word == "false"):
		n.kind, n.Text = unstable.Bool, word
	}
	return nil
}
