// Package literal finds the source text of a table's fields in a Lua file, which the parser's tree does not keep.
// It takes the file to be valid, and runs nothing.
package literal

import (
	"regexp"
	"strings"
)

// Call is a call whose argument is a table that is written out, as in f {a = 1} or f({a = 1}).
type Call struct {
	Fields map[string]string // the source of each named field's value, less the indentation of its key's line
	End    int               // the offset just after the call
}

// Calls returns those of one function that start on a line, from 1.
func Calls(source, function string, line int) (calls []Call) {
	tokens := scan(source)
	for i, t := range tokens {
		if t.text != function || strings.Count(source[:t.start], "\n")+1 != line {
			continue
		}
		rest := tokens[i+1:]
		inParentheses := len(rest) > 0 && rest[0].text == "("
		if inParentheses {
			rest = rest[1:]
		}
		if len(rest) == 0 || rest[0].text != "{" {
			continue
		}
		fields, closing := readTable(source, rest)
		if inParentheses {
			closing++
		}
		if closing < len(rest) {
			calls = append(calls, Call{fields, rest[closing].end()})
		}
	}
	return calls
}

// depthChange is how each token changes the nesting. A loop is counted by its do, and elseif opens nothing.
var depthChange = map[string]int{
	"{": 1, "(": 1, "[": 1, "function": 1, "if": 1, "do": 1, "repeat": 1,
	"}": -1, ")": -1, "]": -1, "end": -1, "until": -1,
}

// readTable reads the table that the tokens start with. closing is the index of its last token.
func readTable(source string, tokens []token) (fields map[string]string, closing int) {
	fields = map[string]string{}
	depth, from := 0, 1
	for i, t := range tokens {
		depth += depthChange[t.text]
		if depth == 0 || depth == 1 && (t.text == "," || t.text == ";") {
			if field := tokens[from:i]; len(field) > 2 && field[1].text == "=" {
				value := source[field[2].start:field[len(field)-1].end()]
				fields[field[0].text] = strings.ReplaceAll(value, "\n"+indentationAt(source, field[0].start), "\n")
			}
			from = i + 1
		}
		if depth == 0 {
			return fields, i
		}
	}
	return fields, len(tokens)
}

func indentationAt(source string, offset int) string {
	line := source[strings.LastIndexByte(source[:offset], '\n')+1 : offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

type token struct {
	text  string
	start int
}

func (t token) end() int { return t.start + len(t.text) }

// nextToken matches the opening of a long string or comment, with its equal signs as the group, or else a whole
// token or comment.
var nextToken = regexp.MustCompile(`(?:--)?\[(=*)\[|--.*|"(?s:\\.|[^"\\])*"|'(?s:\\.|[^'\\])*'|\w+|[=~<>]=|\S`)

// scan splits the source into tokens, and leaves out the comments.
func scan(source string) (tokens []token) {
	for at := 0; ; {
		match := nextToken.FindStringSubmatchIndex(source[at:])
		if match == nil {
			return tokens
		}
		start, end := at+match[0], at+match[1]
		if match[2] >= 0 {
			closing := "]" + source[at+match[2]:at+match[3]] + "]"
			body, _, _ := strings.Cut(source[end:], closing)
			end = min(len(source), end+len(body)+len(closing))
		}
		if !strings.HasPrefix(source[start:end], "--") {
			tokens = append(tokens, token{source[start:end], start})
		}
		at = end
	}
}
