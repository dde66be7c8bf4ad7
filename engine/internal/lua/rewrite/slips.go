package rewrite

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

var (
	comparisons = strings.Fields("== ~= < <= > >=")
	arithmetic  = strings.Fields("+ - * / % ^ ..")
)

// beginnersSlip explains a mistake that is common in a first program. It is tried before misplaced, which would take
// most of these for a missing bracket or keyword.
func (d *diagnosis) beginnersSlip() *fault.Error {
	keyword := d.keywordBefore()
	word, place := d.text(keyword), d.place(d.stop)
	earlier, before, stop := d.text(d.stop-2), d.text(d.stop-1), d.text(d.stop)
	onKeywordsLine := d.token(keyword).line == d.token(d.stop).line
	afterValue := !d.startsLine(d.stop) && d.endsValue(d.stop-1)
	switch {
	case word == "else" && onKeywordsLine && (stop == "then" || slices.Contains(comparisons, stop)):
		return place.Errorf("'else' takes no condition").Fix("Write 'else' alone, or 'elseif ... then'.")
	case word == "local" && d.token(keyword+1).name && d.text(keyword+2) == "(" && onKeywordsLine:
		return place.Errorf("the word 'function' is missing").Fix("Write: local function %s(...)", d.text(keyword+1))
	case stop == "." && earlier == "local":
		return place.Errorf("'local' makes a variable, and a name with a dot is a field").Fix("Leave out 'local'.")
	case stop == "." && earlier == "for":
		return place.Errorf("a 'for' makes a variable of its own, so its name has no dot").
			Fix("Write: for i = 1, 10 do ... end")
	case stop == "..." && afterValue:
		return place.Errorf("three dots do not join strings").Fix("Write two: ..")
	case stop == "x" && afterValue && !d.endsLine(d.stop) && !isOperator(d.text(d.stop+1)):
		return place.Errorf("the letter x does not multiply").Fix("Write '*'.")
	case slices.Contains(comparisons, stop) && (before == "and" || before == "or"):
		return place.Errorf("each side of '%s' must be a whole condition", before).
			Fix("Name the value again, as in: n > 0 %s n %s 5", before, stop)
	case slices.Contains(arithmetic, stop) && afterValue && before == ")":
		return place.Errorf("the call has ended before this '%s'", stop).
			Fix("Put the whole sum inside its brackets, or store the result with '='.")
	case earlier == ":" && d.token(d.stop-1).name:
		return d.place(d.stop-1).Errorf("a name after ':' must be called").Fix("Add the brackets: :%s()", before)
	case before == "break" && stop != "" && d.unbalanced() == nil:
		return place.Errorf("nothing may follow a 'break' in its block").
			Fix("Move this above it, or put the 'break' in an 'if'.")
	}
	return nil
}
