package rewrite

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

var keywords = strings.Fields(`and break do else elseif end false for function if in local nil not or
	repeat return then true until while`)

// foreignOperators are other languages' operators, longest first, with what Lua has instead.
var foreignOperators = []struct{ sign, remedy string }{
	{"===", "Write '==' for \"is equal to\"."},
	{"!=", "Write '~=' for \"is not equal to\"."},
	{"<>", "Write '~=' for \"is not equal to\"."},
	{"=<", "Write '<='."},
	{"=>", "Write '>='."},
	{":=", "Write '=' to assign."},
	{"<<", "To shift left, multiply: n * 2 ^ k"},
	{">>", "To shift right, divide: math.floor(n / 2 ^ k)"},
	{"&&", "Write 'and'."},
	{"||", "Write 'or'."},
	{"+=", "Write it out: n = n + 1"},
	{"-=", "Write it out: n = n - 1"},
	{"*=", "Write it out: n = n * 2"},
	{"/=", "Write it out: n = n / 2"},
	{"%=", "Write it out: n = n % 2"},
	{"..=", "Write it out: s = s .. \"more\""},
	{"++", "Write it out: n = n + 1"},
	{"**", "Write '^' for a power."},
	{"//", "A comment starts with '--', and whole division is math.floor(a / b)."},
	{"/*", "A comment starts with '--'."},
	{"!", "Write 'not'."},
	{"&", "Write 'and' between conditions, or '..' to join strings."},
	{"|", "Write 'or'."},
	{"\\", "Whole division is math.floor(a / b)."},
	{"×", "Write '*' to multiply."},
	{"÷", "Write '/' to divide."},
	{"?", "Write: condition and a or b"},
}

const (
	noImports = "math, string and table are there already; a module of your own is loaded with require."
	useEnd    = "Every block closes with a plain 'end'."
	useLocal  = "Write 'local'."
)

// foreignKeywords are other languages' keywords, with what Lua has instead.
var foreignKeywords = map[string]string{
	"endif": useEnd, "wend": useEnd, "next": useEnd, "fi": useEnd, "loop": useEnd, "endfor": useEnd,
	"elif": "Write 'elseif'.", "elsif": "Write 'elseif'.",
	"dim": useLocal, "let": useLocal, "var": useLocal, "const": useLocal, "int": useLocal,
	"def": "Write 'function'.", "sub": "Write 'function'.", "func": "Write 'function'.",
	"import":   noImports,
	"from":     noImports,
	"pass":     "Take it away: a block may be empty.",
	"del":      "To remove a key, write t[key] = nil; and from a list, table.remove(t, i).",
	"global":   "Keep what changes in me.mem, or in a game in game.mem.",
	"raise":    `Write: error("what went wrong")`,
	"try":      "Write: local ok, problem = pcall(function() ... end)",
	"class":    "Keep values in a table, and write functions that take it.",
	"rem":      "A comment starts with '--'.",
	"continue": "Put the rest of the loop in an 'if'.",
}

// foreignSyntax explains the first thing, up to where the parser stopped, that comes from BASIC, C or Python.
func (d *diagnosis) foreignSyntax() *fault.Error {
	for i := range min(d.stop+1, len(d.tokens)) {
		// Away from the stop, a foreign keyword may be an ordinary name.
		near := d.token(i).line >= d.token(d.stop-1).line
		if e := d.foreignToken(i, near); e != nil {
			return e
		}
		if e := d.pythonSyntax(i); e != nil {
			return e
		}
	}
	return nil
}

// foreignToken explains token i if it is another language's. Most such tokens count only near where the parser stopped.
func (d *diagnosis) foreignToken(i int, near bool) *fault.Error {
	t := d.tokens[i]
	source := d.sourceFrom(i)
	lower, next := strings.ToLower(t.text), strings.ToLower(d.text(i+1))
	for _, s := range foreignOperators {
		if strings.HasPrefix(source, s.sign) {
			return d.place(i).Errorf("Lua has no '%s'", s.sign).Fix("%s", s.remedy)
		}
	}
	closes := slices.Contains([]string{"if", "while", "for", "function", "sub", "select"}, next)
	usedAsVariable := slices.Contains([]string{"=", "(", ".", ",", "[", ":"}, next)
	switch {
	case lower == "end" && closes && !d.endsLine(i) && d.endsLine(i+1):
		return d.place(i).Errorf("Lua has no '%s %s'", t.text, d.text(i+1)).
			Fix("Every block closes with a plain 'end', in small letters.")
	case !near:
		return nil
	case source[0] == '\'' && d.isComment(i):
		return d.place(i).Errorf("in Lua a ' starts a string, not a comment").Fix("A comment starts with '--'.")
	case t.text == "#" && d.startsLine(i) && !isOperator(d.text(i-1)):
		return d.place(i).Errorf("in Lua a # does not start a comment").Fix("A comment starts with '--'.")
	case t.text == "{" && d.endsLine(i) && (d.text(i-1) == ")" || d.text(i-1) == "else"):
		return d.place(i).Errorf("in Lua braces make a table, not a block").
			Fix("Write 'if ... then ... end', and 'function f() ... end'.")
	case t.text == "[" && i == d.stop:
		return d.place(i).Errorf("in Lua square brackets do not make a list").
			Fix("Write it in braces: {1, 2, 3}. To group a sum, use round brackets.")
	case t.text == ":" && i >= d.stop-2 && (d.text(i-2) == "{" || d.text(i-2) == ",") && d.text(i+2) != "(":
		return d.place(i).Errorf("in a Lua table a field is not set with ':'").Fix("Write: {x = 1, y = 2}")
	case t.name && slices.Contains(keywords, lower) && d.text(i-1) != ".":
		return d.place(i).Errorf("'%s' is not a keyword: Lua minds letter case", t.text).Fix("Write '%s'.", lower)
	case t.name && foreignKeywords[lower] != "" && d.startsStatement(i) && !usedAsVariable:
		return d.place(i).Errorf("Lua has no '%s'", t.text).Fix("%s", foreignKeywords[lower])
	case t.name && lower == "mod" && i >= d.stop-1 && !d.startsStatement(i) && !isOperator(d.text(i-1)):
		return d.place(i).Errorf("Lua has no '%s'", t.text).Fix("Write '%%' for the remainder.")
	}
	return nil
}

// isComment reports whether the quote at token i stands where BASIC would have a comment.
func (d *diagnosis) isComment(i int) bool {
	if isOperator(d.text(i-1)) || d.text(i-1) == "return" && !d.startsLine(i) {
		return false
	}
	return d.startsLine(i) || d.tokens[i].scanError != "" || strings.HasPrefix(d.sourceFrom(i), "' ")
}
