package report

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/lab/sweep"
)

// notation is a way of writing numbers: 1,234.5 or 1.234,5.
type notation struct {
	pattern *regexp.Regexp
	plain   *strings.Replacer
}

func newNotation(decimal, thousands string) *notation {
	marks := thousands + " \u00a0\u202f'’"
	replacements := []string{decimal, ".", "−", "-"}
	for _, mark := range marks {
		replacements = append(replacements, string(mark), "")
	}
	pattern := fmt.Sprintf(`^[-−]?(\d+|[1-9]\d{0,2}([%s]\d{3})+)([%s]\d+)?([eE][-+]?\d+)?$`, marks, decimal)
	return &notation{regexp.MustCompile(pattern), strings.NewReplacer(replacements...)}
}

var (
	decimalPoint = newNotation(".", ",")
	decimalComma = newNotation(",", ".")
)

// read returns a number as the sweep would have spelt it, or "" if the cell is no number in this notation.
func (n *notation) read(cell string) string {
	if !n.pattern.MatchString(cell) {
		return ""
	}
	return n.plain.Replace(cell)
}

// readNumber is the value of a number as the sweep spells it.
func readNumber(cell string) (float64, bool) {
	if !isDigits(cell) && !sweep.IsNumber(cell) {
		return 0, false
	}
	n, err := strconv.ParseFloat(cell, 64)
	return n, err == nil
}

func isDigits(cell string) bool { return cell != "" && strings.TrimLeft(cell, "0123456789") == "" }

func isWhole(cell string) bool {
	n, isNumber := readNumber(cell)
	return isNumber && n == math.Trunc(n)
}

// sampleCell is a cell that shows something about a file's numbers.
type sampleCell struct {
	line         int
	column, cell string
}

func (w *sampleCell) String() string { return fmt.Sprintf("%s is %q", w.column, w.cell) }

// evidence is what some cells show about their notation. Each witness is the first of its kind, or nil.
type evidence struct {
	point     *sampleCell // only a decimal point explains it
	comma     *sampleCell // only a decimal comma explains it
	ambiguous *sampleCell // each makes a different number of it
	formatted *sampleCell // a number that the sweep would not have spelt so
	hasPlain  bool
	hasText   bool
}

func keepFirst(kept **sampleCell, w *sampleCell) {
	if *kept == nil {
		*kept = w
	}
}

// add takes a cell. whole says that its column has no fractions, so that 3.151 can only be 3151.
func (e *evidence) add(w sampleCell, whole bool) {
	if isDigits(w.cell) {
		e.hasPlain = true
		return
	}
	byPoint, byComma := decimalPoint.read(w.cell), decimalComma.read(w.cell)
	if whole && !isWhole(byPoint) {
		byPoint = ""
	}
	if whole && !isWhole(byComma) {
		byComma = ""
	}
	switch {
	case byPoint == "" && byComma == "":
		e.hasText = true
		return
	case byComma == "":
		keepFirst(&e.point, &w)
	case byPoint == "":
		keepFirst(&e.comma, &w)
	case byPoint != byComma:
		keepFirst(&e.ambiguous, &w)
	}
	if byPoint == w.cell {
		e.hasPlain = true
	} else {
		keepFirst(&e.formatted, &w)
	}
}

func (e *evidence) merge(other evidence) {
	keepFirst(&e.point, other.point)
	keepFirst(&e.comma, other.comma)
	keepFirst(&e.ambiguous, other.ambiguous)
	keepFirst(&e.formatted, other.formatted)
}

// chooseNotation decides how a file's numbers are written, from the evidence of each column. It returns nil if they
// are as the sweep wrote them. The remarks tell of what may have been taken wrongly.
func (s *sheet) chooseNotation(columns []evidence) (chosen *notation, remarks []string, err error) {
	if s.separator == ',' {
		chosen, remarks = s.notationAmongCommas(columns)
		return chosen, remarks, nil
	}
	var all evidence
	for i, e := range columns {
		if !e.hasText || !sweep.IsMeasure(s.columns[i]) {
			all.merge(e)
		}
	}
	const remedy = "Save it with one decimal mark and no thousands separator, or use the file as the sweep wrote it."
	switch w := all.ambiguous; {
	case all.point != nil && all.comma != nil:
		return nil, nil, s.place(all.comma.line).
			Errorf("%v, as with a decimal comma, but in line %d %v", all.comma, all.point.line, all.point).Fix(remedy)
	case all.comma != nil:
		return decimalComma, nil, nil
	case all.point != nil || w == nil:
		return decimalPoint, nil, nil
	case s.separator == ';' && strings.Contains(w.cell, ",") && !hasAmbiguousPoint(columns):
		return decimalComma, nil, nil // A decimal comma is why a spreadsheet uses semicolons.
	default:
		return nil, nil, s.place(w.line).Errorf("%v, which is %s with a decimal point and %s with a decimal comma",
			w, decimalPoint.read(w.cell), decimalComma.read(w.cell)).Fix(remedy)
	}
}

func hasAmbiguousPoint(columns []evidence) bool {
	for _, e := range columns {
		if e.ambiguous != nil && strings.Contains(e.ambiguous.cell, ".") {
			return true
		}
	}
	return false
}

// notationAmongCommas is for a file that may be untouched, where "10,7" may be a measure's text, such as a position.
// So a measure is evidence only if it has plain numbers too, and nothing else.
func (s *sheet) notationAmongCommas(columns []evidence) (*notation, []string) {
	var certain, all, uncertain evidence
	for i, e := range columns {
		switch {
		case !sweep.IsMeasure(s.columns[i]):
			certain.merge(e)
			all.merge(e)
		case e.hasText:
		case e.hasPlain:
			all.merge(e)
		default:
			uncertain.merge(e)
		}
	}
	chosen := decimalPoint
	if all.comma != nil && all.point == nil {
		chosen = decimalComma
	}
	if certain.formatted != nil {
		return chosen, nil
	}
	if w := all.formatted; w != nil && chosen.read(w.cell) != "" {
		const form = "in %v %v, which was taken for a spreadsheet's way to write %s"
		return chosen, []string{fmt.Sprintf(form, s.place(w.line), w, chosen.read(w.cell))}
	}
	keepFirst(&uncertain.formatted, all.formatted)
	if w := uncertain.formatted; w != nil {
		const form = "in %v %v, which was taken for text. If it is a number with a decimal comma or a thousands " +
			"separator, use the file as the sweep wrote it"
		return nil, []string{fmt.Sprintf(form, s.place(w.line), w)}
	}
	return nil, nil
}
