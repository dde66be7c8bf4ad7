package rewrite

import (
	"strings"

	"monsterm/engine/internal/base/fault"
)

var brackets = map[string]string{"(": ")", "[": "]", "{": "}"}

// openBracket is the innermost bracket or block that is open before a token, or -1.
func (d *diagnosis) openBracket(before int) int {
	open := []int{-1}
	for i := range before {
		switch d.text(i) {
		case "(", "[", "{", "function", "if", "do":
			open = append(open, i)
		case ")", "]", "}", "end":
			open = open[:max(1, len(open)-1)]
		}
	}
	return open[len(open)-1]
}

// unclosedBracket explains a bracket that is still open where the parser stopped.
func (d *diagnosis) unclosedBracket() *fault.Error {
	opener := d.openBracket(d.stop)
	closer := brackets[d.text(opener)]
	stop := d.token(d.stop)
	if closer == "" || stop.text == closer || isOperator(d.text(d.stop-1)) && d.text(d.stop-1) != "," {
		return nil
	}
	startsValue := stop.name || strings.HasPrefix(stop.text, "<") || stop.text == "{"
	if startsValue && (closer == "}" || !d.startsLine(d.stop)) {
		return d.place(d.stop-1).Errorf("something is missing between two values").
			Fix("Add a comma or an operator, or close the '%s' of line %d.", d.text(opener), d.token(opener).line)
	}
	return d.place(opener).Errorf("this '%s' is never closed", d.text(opener)).Fix("Add the '%s'.", closer)
}

func (d *diagnosis) indent(i int) int {
	line := d.lines[d.tokens[i].line-1]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

// unbalanced explains a missing or a spare end. Every end closes the innermost
// block, so the one left open is seldom the one at fault; the indentation tells.
func (d *diagnosis) unbalanced() *fault.Error {
	var open []int
	suspect := -1      // the first block whose end seems to belong to an outer one
	pendingDo := false // a for or a while has not had its do yet
	for i, t := range d.tokens {
		switch t.text {
		case "for", "while":
			open = append(open, i)
			pendingDo = true
		case "do":
			if !pendingDo {
				open = append(open, i)
			}
			pendingDo = false
		case "function", "if", "repeat":
			open = append(open, i)
		case "end", "until":
			if len(open) == 0 {
				return d.place(i).Errorf("this '%s' closes nothing", t.text).
					Fix("Remove it, or look above for one too many.")
			}
			opener := open[len(open)-1]
			open = open[:len(open)-1]
			if (d.text(opener) == "repeat") != (t.text == "until") {
				return d.missingEnd(opener)
			}
			afterElse := d.text(opener-1) == "else" && !d.startsLine(opener)
			if suspect < 0 && (afterElse || d.indent(i) < d.indent(opener)) {
				suspect = opener
			}
		}
	}
	if len(open) == 0 {
		return nil
	}
	if suspect < open[0] {
		suspect = open[len(open)-1]
	}
	return d.missingEnd(suspect)
}

func (d *diagnosis) missingEnd(opener int) *fault.Error {
	word, closer := d.text(opener), "end"
	if word == "repeat" {
		closer = "until"
	}
	e := d.place(opener).Errorf("the '%s' that opens on line %d has no '%s'", word, d.token(opener).line, closer)
	if word == "if" && d.text(opener-1) == "else" && !d.startsLine(opener) {
		return e.Fix("'else if' opens a second block; write 'elseif'.")
	}
	return e.Fix("Add '%s' where that block should stop.", closer)
}
