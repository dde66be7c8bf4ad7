package rewrite

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// pythonSyntax explains token i if it is Python's way of writing something. Unlike a foreign operator or keyword,
// each of these is made of good Lua tokens, so it counts only near where the parser stopped.
func (d *diagnosis) pythonSyntax(i int) *fault.Error {
	const farthest = 200 // tokens before the stop, which keeps the search short
	if i < d.stop-farthest {
		return nil
	}
	if d.text(i) == ":" {
		return d.colon(i)
	}
	if e := d.pythonExpression(i); e != nil || i != d.stop {
		return e
	}
	place := d.place(i)
	keyword := d.text(d.keywordBefore())
	midLine := !d.startsLine(i) && d.endsValue(i-1)
	switch text := d.text(i); {
	case text == "#" && !d.startsLine(i):
		return place.Errorf("in Lua a # does not start a comment").Fix("A comment starts with '--'.")
	case text == "not" && d.text(i+1) == "in" && midLine && keyword != "for":
		return place.Errorf("in Lua 'in' belongs to 'for', and tests nothing").
			Fix("For a key write t[x] == nil, and for text not s:find(x, 1, true). For a list, loop over ipairs(t).")
	case text == "in" && d.text(i-1) != "not" && midLine && keyword != "for":
		return place.Errorf("in Lua 'in' belongs to 'for', and tests nothing").
			Fix("For a key write t[x] ~= nil, and for text s:find(x, 1, true). To search a list, loop over ipairs(t).")
	case text == "(" && d.text(i-1) == "for":
		return place.Errorf("Lua's 'for' has no brackets").
			Fix("Write: for i = 1, 10 do ... end, or: for key, value in pairs(t) do ... end")
	case text == "," && d.inPlainBrackets(i):
		return d.tuple(i)
	case text == "." && d.text(i-1) == "<string>":
		return d.stringMethod(i)
	}
	return nil
}

// pythonExpression explains what the parser may read past, on the line where it stopped.
func (d *diagnosis) pythonExpression(i int) *fault.Error {
	if d.token(i).line < d.token(d.stop-1).line {
		return nil
	}
	switch text := d.text(i); {
	case text == "is" && i >= d.stop-1 && !d.startsLine(i) && d.endsValue(i-1):
		return d.isKeyword(i)
	case text == "lambda" && !d.endsLine(i) && (d.token(i+1).name || d.text(i+1) == ":"):
		return d.place(i).Errorf("Lua has no 'lambda'").Fix("Write: function(x) return x + 1 end")
	case text == "if" && !d.startsLine(i) && d.endsValue(i-1) && d.elseWithoutThen(i):
		return d.place(i).Errorf("in Lua an 'if' gives no value").Fix("Write: condition and a or b")
	case strings.HasPrefix(d.sourceFrom(i), `"""`):
		return d.place(i).Errorf("Lua has no triple quotes").
			Fix("A comment starts with '--', and a long string is written [[like this]].")
	}
	return nil
}

func (d *diagnosis) elseWithoutThen(i int) bool {
	rest := d.restOfLine(i)
	return slices.Contains(rest, "else") && !slices.Contains(rest, "then")
}

// endsValue reports whether token i can be the last of an expression.
func (d *diagnosis) endsValue(i int) bool {
	ends := []string{"<string>", "<number>", ")", "]", "}", "nil", "true", "false"}
	return d.token(i).name || slices.Contains(ends, d.text(i))
}

// firstOfLine is the first token on the line of token i.
func (d *diagnosis) firstOfLine(i int) int {
	for !d.startsLine(i) {
		i--
	}
	return i
}

// restOfLine is the text of the tokens after token i on its line.
func (d *diagnosis) restOfLine(i int) []string {
	var rest []string
	for ; i < len(d.tokens) && !d.endsLine(i); i++ {
		rest = append(rest, d.text(i+1))
	}
	return rest
}

// colon explains a colon that opens a block, or makes a slice. The parser takes it for a method's,
// so it may stop as late as the next line.
func (d *diagnosis) colon(i int) *fault.Error {
	opener := d.openBracket(i)
	if d.text(opener) == "[" && i >= d.stop-2 && !d.callsMethod(i) {
		return d.place(i).Errorf("Lua has no slices").
			Fix("For a string write s:sub(from, to), and for a list {unpack(t, from, to)}.")
	}
	first := d.firstOfLine(i)
	inBrackets := opener >= first && brackets[d.text(opener)] != ""
	if inBrackets || !d.opensBlock(i) {
		return nil
	}
	word := d.text(first)
	e := d.place(i).Errorf("in Lua a ':' does not open a block")
	switch before := d.text(i - 1); {
	case slices.Contains([]string{"then", "do", "else", "repeat"}, before):
		return e.Fix("Take it away: '%s' needs no colon.", before)
	case word == "if" || word == "elseif":
		return e.Fix("Write 'then' in its place, and close the block with 'end'.")
	case word == "for" && slices.Contains(d.restOfLine(first), "range"):
		return e.Fix("Write: for i = 1, n do ... end")
	case word == "for" || word == "while":
		return e.Fix("Write 'do' in its place, and close the block with 'end'.")
	case before == ")" && d.text(opener) == "function" && opener >= first:
		return e.Fix("Take it away: a function needs no colon, and closes with 'end'.")
	case foreignKeywords[word] != "":
		return d.place(i).Errorf("Lua has no '%s'", word).Fix("%s", foreignKeywords[word])
	}
	return nil
}

// callsMethod reports whether the colon at token i is followed by a name and its arguments.
func (d *diagnosis) callsMethod(i int) bool {
	return d.token(i+1).name && slices.Contains([]string{"(", "{", "<string>"}, d.text(i+2))
}

// opensBlock reports whether the colon at token i stands as Python's does, at the end of a line or before
// a space, and the parser stopped on that line or the next.
func (d *diagnosis) opensBlock(i int) bool {
	rest := d.restOfLine(i)
	if slices.Contains(rest, "then") || slices.Contains(rest, "do") {
		return false
	}
	spaced := d.endsLine(i) || strings.HasPrefix(d.sourceFrom(i), ": ")
	next := i + len(rest) + 1
	stoppedSoon := d.stop <= next+len(d.restOfLine(next))+1
	return (spaced || !d.callsMethod(i)) && stoppedSoon
}

// isKeyword explains Python's "is" and "is not".
func (d *diagnosis) isKeyword(i int) *fault.Error {
	operator, value := "==", i+1
	if d.text(value) == "not" {
		operator, value = "~=", value+1
	}
	e := d.place(i).Errorf("Lua has no 'is'")
	if d.text(value) == "None" || d.text(value) == "nil" {
		return e.Fix("Write '%s nil'.", operator)
	}
	return e.Fix("Write '%s'.", operator)
}

// inPlainBrackets reports whether token i lies in round brackets that are not those of a call or a function.
func (d *diagnosis) inPlainBrackets(i int) bool {
	opener := d.openBracket(i)
	return d.text(opener) == "(" && !d.endsValue(opener-1) && d.text(opener-1) != "function"
}

func (d *diagnosis) tuple(comma int) *fault.Error {
	e := d.place(comma).Errorf("Lua has no tuples")
	if d.text(d.openBracket(comma)-1) == "return" {
		return e.Fix("To move: return step(1, 0). To return two values, leave out the brackets: return a, b")
	}
	return e.Fix("Write a table, such as {x = 1, y = 0}, or leave out the brackets: local a, b = 1, 0")
}

// stringMethod explains the dot in "text".method.
func (d *diagnosis) stringMethod(dot int) *fault.Error {
	e := d.place(dot).Errorf("in Lua a '.' cannot follow a string")
	switch d.text(dot + 1) {
	case "join":
		return e.Fix(`Write: table.concat(list, ", ")`)
	case "format":
		return e.Fix(`Write: string.format("%%d left", n)`)
	}
	return e.Fix(`To join strings, write '..'. To call a method: ("text"):upper()`)
}
