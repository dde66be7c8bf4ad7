// Package notation has the three ways in which a table of plain data is written: exact JSON for saves, plain JSON
// for programs, and Lua for people. data.Table's Spell goes through a table, and asks a Notation for each part.
// The package knows no tables itself.
package notation

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/base/text"
)

// Notation is a way to write tables.
type Notation struct {
	// Layout chooses the punctuation of a table. plainKeys says that PlainKey holds for all its keys.
	Layout func(isList, plainKeys bool) Layout
	// PlainKey, if not nil, reports whether a string is a key that needs no special layout.
	PlainKey func(key string) bool
	// Key writes a key with what follows it. spelt is the key as a value.
	Key func(key Key, spelt string) string

	Number func(n float64) string
	// Text is told how many bytes are left of the Limit.
	Text   func(s string, room int) string
	Handle func(id int) string
	// Limit is the number of bytes after which the rest of a table is "...".
	Limit int
}

// Layout is the punctuation of one table.
type Layout struct {
	Open, Between, Close string
	Keys                 KeyStyle
}

// KeyStyle is how a table's keys are written.
type KeyStyle uint8

// The styles of keys.
const (
	NoKeys       KeyStyle = iota
	KeysAsKeys            // by the Notation's Key
	KeysAsValues          // each as one more value, before its own
)

// Key is a key of a table.
type Key struct {
	IsText bool
	Text   string
	// Clashes reports whether the table also has this string as a key.
	Clashes func(string) bool
}

var (
	jsonArray  = Layout{Open: "[", Between: ",", Close: "]"}
	jsonObject = Layout{Open: "{", Between: ",", Close: "}", Keys: KeysAsKeys}
)

func jsonOf[T string | float64](v T) string {
	spelt, _ := json.Marshal(v) // Only a number that is not finite would fail.
	return string(spelt)
}

func isFinite(n float64) bool { return !math.IsInf(n, 0) && !math.IsNaN(n) }

// ExactJSON loses nothing. data.Table's MarshalJSON describes it.
var ExactJSON = &Notation{
	Layout: func(isList, plainKeys bool) Layout {
		switch {
		case isList:
			return jsonArray
		case plainKeys:
			return jsonObject
		}
		return Layout{Open: `{"$pairs":[`, Between: ",", Close: "]}", Keys: KeysAsValues}
	},
	PlainKey: func(key string) bool { return !strings.HasPrefix(key, "$") && utf8.ValidString(key) },
	Key:      func(_ Key, spelt string) string { return spelt + ":" },
	Number: func(n float64) string {
		if isFinite(n) {
			return jsonOf(n)
		}
		return `{"$number":"` + strconv.FormatFloat(n, 'g', -1, 64) + `"}`
	},
	Text: func(s string, _ int) string {
		if utf8.ValidString(s) {
			return jsonOf(s)
		}
		return `{"$bytes":"` + base64.StdEncoding.EncodeToString([]byte(s)) + `"}`
	},
	Handle: func(id int) string { return fmt.Sprintf(`{"$id":%d}`, id) },
	Limit:  math.MaxInt,
}

// PlainJSON is what run prints: a list is an array, and any other table an object.
var PlainJSON = &Notation{
	Layout: func(isList, _ bool) Layout {
		if isList {
			return jsonArray
		}
		return jsonObject
	},
	// A number becomes a string, in brackets if the table also has it as a string.
	Key: func(key Key, spelt string) string {
		if key.IsText {
			return spelt + ":"
		}
		number := strings.Trim(spelt, `"`)
		if key.Clashes(number) {
			number = "[" + number + "]"
		}
		return jsonOf(number) + ":"
	},
	Number: func(n float64) string {
		switch {
		case math.IsNaN(n):
			return `"nan"`
		case math.IsInf(n, 1):
			return `"inf"`
		case math.IsInf(n, -1):
			return `"-inf"`
		}
		return jsonOf(n)
	},
	Text:   func(s string, _ int) string { return jsonOf(s) },
	Handle: func(id int) string { return fmt.Sprintf(`{"id":%d}`, id) },
	Limit:  math.MaxInt,
}

var luaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// Lua writes a table as a script would, and stops soon after so many bytes.
func Lua(limit int, handle func(id int) string) *Notation {
	const shortestText = 20
	return &Notation{
		Layout: func(isList, _ bool) Layout {
			layout := Layout{Open: "{", Between: ", ", Close: "}", Keys: KeysAsKeys}
			if isList {
				layout.Keys = NoKeys
			}
			return layout
		},
		Key: func(key Key, spelt string) string {
			if luaName.MatchString(key.Text) {
				return key.Text + " = "
			}
			return "[" + spelt + "] = "
		},
		Number: func(n float64) string { return strconv.FormatFloat(n, 'g', 14, 64) },
		Text:   func(s string, room int) string { return strconv.Quote(text.Shorten(s, max(room, shortestText))) },
		Handle: handle,
		Limit:  limit,
	}
}
