// Package syntax knows enough of Lua, TOML and maps to colour and indent them while they are being typed.
// It knows no screen, and none of monsterm's own names.
package syntax

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// Language is what a text is written in.
type Language uint8

// The languages. A map is TOML between two lines of +++, and then a grid.
const (
	PlainText Language = iota
	Lua
	TOML
	Map
)

// Named returns the language of a file's extension or of a block of Markdown, such as "lua".
func Named(name string) Language {
	return map[string]Language{"lua": Lua, "toml": TOML, "map": Map}[strings.ToLower(name)]
}

// Style is what a piece of a line is.
type Style uint8

// The styles. In TOML a key is a Name, and the heading of a table a Keyword.
const (
	Plain Style = iota
	Name
	Keyword
	Constant
	String
	Comment
	Grid
)

// Span is a piece of a line in one style. The spans of a line follow each other without gaps.
type Span struct {
	Text  string
	Style Style
}

// State is what the lines above have left open. The zero State is that of the first line.
type State struct {
	closer string // ends the string or comment that is open, or is ""
	style  Style  // of that
	part   mapPart
}

type mapPart uint8

const (
	beforeMap mapPart = iota
	frontMatter
	mapGrid
)

const fence = "+++"

// longestColoured is the length in bytes of the longest line that is worth the time to colour.
const longestColoured = 1000

// Line splits a line into spans, and returns the state for the next one.
func (l Language) Line(line string, state State) ([]Span, State) {
	switch l {
	case Lua, TOML:
		return l.lex(line, state)
	case Map:
		return mapLine(line, state)
	}
	return []Span{{line, Plain}}, state
}

// StateAfter is the second result of Line, and is quick for most lines.
func (l Language) StateAfter(line string, state State) State {
	mayChange := l == Map || state.closer != ""
	for _, opener := range []string{"[[", "[=", `"""`, "'''"} {
		mayChange = mayChange || strings.Contains(line, opener)
	}
	if mayChange {
		_, state = l.Line(line, state)
	}
	return state
}

func mapLine(line string, state State) ([]Span, State) {
	trimmed := strings.TrimSpace(line)
	switch {
	case trimmed == fence && state.part != mapGrid:
		return []Span{{line, Comment}}, State{part: state.part + 1}
	case state.part == frontMatter:
		return TOML.lex(line, state)
	case trimmed != "":
		state.part = mapGrid
	}
	return []Span{{line, Grid}}, state
}

func (l Language) lex(line string, state State) (spans []Span, next State) {
	if state.closer != "" {
		inside, rest, closed := strings.Cut(line, state.closer)
		if !closed {
			return []Span{{line, state.style}}, state
		}
		spans = []Span{{inside + state.closer, state.style}}
		line = rest
	}
	next = State{part: state.part}
	if len(line) > longestColoured {
		return append(spans, Span{line, Plain}), next
	}
	tokens, err := chroma.Tokenise(lexers[l], &chroma.TokeniseOptions{State: "root"}, line)
	if err != nil {
		return append(spans, Span{line, Plain}), next
	}
	for _, token := range tokens {
		spans = append(spans, Span{token.Value, styles[token.Type]})
		if token.Type == unclosedString || token.Type == unclosedComment {
			next.closer, next.style = closerOf(token.Value), styles[token.Type]
		}
	}
	return spans, next
}

// closerOf returns what ends a long string or comment, given its start.
func closerOf(opened string) string {
	level, isBracket := strings.CutPrefix(strings.TrimPrefix(opened, "--"), "[")
	if !isBracket {
		return opened[:len(`"""`)]
	}
	level, _, _ = strings.Cut(level, "[")
	return "]" + level + "]"
}
