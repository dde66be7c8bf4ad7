package rewrite

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"monsterm/engine/internal/base/fault"
)

// token is a word or a symbol of the script. Strings are "<string>", and numbers "<number>".
type token struct {
	text         string
	line, column int
	name         bool   // it is an identifier
	scanError    string // why the scanner refused it
}

// diagnosis holds the tokens of a script that did not parse.
type diagnosis struct {
	*Program
	lines  []string
	tokens []token
	stop   int // the token that the parser stopped at; len(tokens) at the end of the file
}

// explainSyntax says what the writer most likely did wrong. The parser only knows where it gave up.
func explainSyntax(p *Program, source string, err error) *fault.Error {
	parseErr, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return p.Place(0).Errorf("the script cannot be read: %v", err)
	}
	d := &diagnosis{Program: p, lines: strings.Split(source, "\n")}
	d.scan(source, parseErr)
	explanations := []func() *fault.Error{d.foreignSyntax, d.brokenToken, d.beginnersSlip, d.misplaced, d.unbalanced}
	for _, explain := range explanations {
		if e := explain(); e != nil {
			return e
		}
	}
	if d.stop == len(d.tokens) {
		return d.place(d.stop - 1).Errorf("the script ends in the middle of a statement").Fix("Finish the line.")
	}
	what := map[string]string{"<string>": "a string", "<number>": "a number"}[d.text(d.stop)]
	return d.place(d.stop).Errorf("%s cannot stand here", cmp.Or(what, "'"+d.text(d.stop)+"'")).
		Fix("Look just before it for a missing comma, operator or bracket.")
}

// scan splits the source into tokens, and finds the one that the parser stopped at.
func (d *diagnosis) scan(source string, parseErr *parse.Error) {
	scanner := parse.NewScanner(strings.NewReader(source+"\n"), "")
	lexer := &parse.Lexer{}
	d.stop = -1
	for {
		t, err := scanner.Scan(lexer)
		if t.Type == parse.EOF && err == nil {
			break
		}
		next := token{text: t.Str, line: t.Pos.Line, column: t.Pos.Column, name: t.Type == parse.TIdent}
		switch t.Type {
		case parse.TString:
			next.text = "<string>"
		case parse.TNumber:
			next.text = "<number>"
		case '.':
			next.text = "." // The scanner gives this one token no text.
		}
		if scanErr, ok := errors.AsType[*parse.Error](err); ok {
			next.scanError = scanErr.Message
			char, _ := utf8.DecodeRuneInString(d.lines[next.line-1][next.column-1:])
			next.text = string(char)
		}
		if d.stop < 0 && (err != nil || reached(scanner.Pos, parseErr.Pos)) {
			d.stop = len(d.tokens)
		}
		d.tokens = append(d.tokens, next)
	}
	if d.stop < 0 {
		d.stop = len(d.tokens)
	}
}

// reached reports whether the scanner has come to where the parser stopped, unless that was the end of the file.
func reached(scanned, stop ast.Position) bool {
	if stop.Line == parse.EOF {
		return false
	}
	return scanned.Line > stop.Line || scanned.Line == stop.Line && scanned.Column >= stop.Column
}

// text is the token's text, or "" before the first and after the last.
func (d *diagnosis) text(i int) string { return d.token(i).text }

func (d *diagnosis) token(i int) token {
	if i < 0 || i >= len(d.tokens) {
		return token{}
	}
	return d.tokens[i]
}

func (d *diagnosis) place(i int) fault.Place { return d.Place(max(1, d.token(i).line)) }

func (d *diagnosis) startsLine(i int) bool { return d.token(i-1).line != d.token(i).line }

func (d *diagnosis) endsLine(i int) bool { return d.token(i+1).line != d.token(i).line }

// sourceFrom is the source from a token to the end of its line.
func (d *diagnosis) sourceFrom(i int) string {
	return d.lines[d.tokens[i].line-1][d.tokens[i].column-1:]
}

// brokenToken explains a token that the scanner refused.
func (d *diagnosis) brokenToken() *fault.Error {
	t, place := d.token(d.stop), d.place(d.stop)
	switch {
	case t.scanError == "":
		return nil
	case t.scanError == "unterminated string":
		return place.Errorf("this string is never closed").Fix("End it with %s on the same line.", t.text)
	case strings.Contains(t.scanError, "multiline"):
		return place.Errorf("this long string or comment is never closed").Fix("End it with ]].")
	case strings.ContainsAny(t.text, "“”‘’„"):
		return place.Errorf("%s is a curly quote", t.text).Fix(`Use a straight one: "`)
	case t.text == "\u00a0":
		return place.Errorf("this line has a no-break space, as text copied from a web page may").
			Fix("Type its spaces again.")
	case t.text == "0":
		return place.Errorf("0x must be followed by hexadecimal digits")
	}
	return place.Errorf("the character %q has no meaning in Lua", t.text).Fix("Remove it, or put it inside a string.")
}

// keywordBefore is the nearest word before the stop that starts or divides a statement.
func (d *diagnosis) keywordBefore() int {
	starters := strings.Fields("if elseif while until for then do else end return function repeat local")
	i := d.stop - 1
	for i >= 0 && !slices.Contains(starters, d.text(i)) {
		i--
	}
	return i
}

// misplaced explains a token that is good Lua, but not where it stands.
func (d *diagnosis) misplaced() *fault.Error {
	keyword := d.keywordBefore()
	word, stop := d.text(keyword), d.text(d.stop)
	sameLine := d.token(keyword).line == d.token(d.stop).line
	inCondition := word == "if" || word == "elseif" || word == "while"
	closer := map[string]string{"if": "then", "elseif": "then", "while": "do", "for": "do"}[word]
	afterOperator := isOperator(d.text(d.stop - 1))
	afterReturn := word == "return" && !sameLine && d.startsLine(d.stop)
	afterLoneName := d.token(d.stop-1).name && d.startsStatement(d.stop-1)
	switch {
	case stop == "=" && (inCondition || sameLine && (word == "until" || word == "return")):
		return d.place(d.stop).Errorf("'=' assigns, and cannot be part of a condition").Fix("To compare, write '=='.")
	case word == "for" && strings.EqualFold(stop, "to"):
		return d.place(d.stop).Errorf("Lua's 'for' has commas, not '%s'", stop).Fix("Write: for i = 1, 10 do ... end")
	case d.unclosedBracket() != nil:
		return d.unclosedBracket()
	case closer != "" && !afterOperator && stop != closer && keyword < d.stop-1:
		return d.place(keyword).Errorf("this '%s' has no '%s'", word, closer).
			Fix("Write: %s ... %s ... end", word, closer)
	case (stop == "or" || stop == "and") && d.text(d.stop-1) == ")":
		return d.place(d.stop).Errorf("a line with '%s' is a value, and no statement", stop).
			Fix("Start it with 'return'.")
	case stop == "==" && d.startsStatement(d.stop-1):
		return d.place(d.stop).Errorf("'==' compares, and is no statement").Fix("To assign, write '='.")
	case afterReturn && !afterOperator && stop != "" && d.unbalanced() == nil:
		return d.place(d.stop).Errorf("nothing may follow the 'return' of line %d in its block", d.token(keyword).line).
			Fix("Move this above it, or put the 'return' in an 'if'.")
	case afterOperator && d.startsLine(d.stop):
		return d.place(d.stop-1).Errorf("nothing follows '%s'", d.text(d.stop-1)).Fix("Finish the line.")
	case afterLoneName && (d.startsLine(d.stop) || d.token(d.stop).name):
		name := d.text(d.stop - 1)
		if near := fault.Nearest(name, keywords); near != "" {
			return d.place(d.stop-1).Errorf("'%s' is not a statement", name).Fix("Did you mean '%s'?", near)
		}
		return d.place(d.stop-1).Errorf("'%s' alone is not a statement", name).
			Fix("A call needs brackets, and an assignment '='.")
	}
	return nil
}

// startsStatement reports whether the name, or dotted name, that ends at token i starts a line or a block.
func (d *diagnosis) startsStatement(i int) bool {
	for d.text(i-1) == "." {
		i -= 2
	}
	before := d.text(i - 1)
	return d.startsLine(i) && !isOperator(before) || before == "then" || before == "do" || before == "else"
}

func isOperator(text string) bool {
	return slices.Contains(strings.Fields("+ - * / % ^ # .. . : , = == ~= < <= > >= ( [ { and or not"), text)
}
