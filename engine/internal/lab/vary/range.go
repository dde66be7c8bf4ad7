package vary

import (
	"cmp"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Range is the numbers from one end to the other, in equal steps. It counts in exact decimals, so that no value
// gathers a rounding error.
type Range struct {
	low, high *big.Rat
	step      *big.Rat // nil if none was given
}

const numberPattern = `[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?|[-+]?(?:nan|inf|infinity)`

var (
	// The groups of rangeText are the two ends, and the step with its colon.
	rangeText = regexp.MustCompile(`(?i)^(` + numberPattern + `)\s*\.\.\s*(` + numberPattern + `)\s*(:.*)?$`)
	// mistypedRange matches what was meant as a range, such as 1...5.
	mistypedRange = regexp.MustCompile(`^[-\d.]*\d\.\.[-\d.:]+$`)
)

// isRange tells a range, valid or not, from any other value.
func isRange(value string) bool {
	return rangeText.MatchString(value) || mistypedRange.MatchString(value)
}

// ParseRange reads LOW..HIGH or LOW..HIGH:STEP. Its errors have no place.
func ParseRange(text string) (r Range, err error) {
	parts := rangeText.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || strings.Contains(text, "...") {
		return r, fault.Errorf("%q is no range", text).Fix("Write it as 4..8, or with a step as 0.5..0.7:0.02")
	}
	var faults [3]error
	r.low, faults[0] = parseDecimal(parts[1])
	r.high, faults[1] = parseDecimal(parts[2])
	step, hasStep := strings.CutPrefix(parts[3], ":")
	if hasStep {
		r.step, faults[2] = parseDecimal(strings.TrimSpace(step))
	}
	switch err := cmp.Or(faults[:]...); {
	case err != nil:
		return r, err
	case r.low.Cmp(r.high) > 0:
		return r, fault.Errorf("the range is empty, since %s is above %s", parts[1], parts[2]).
			Fix("Put the lower end first: %s..%s%s", parts[2], parts[1], strings.Replace(parts[3], ":-", ":", 1))
	case hasStep && r.step.Sign() <= 0:
		return r, fault.Errorf("the step of a range must be above 0, not %s", step).Fix("For example: 0.5..0.7:0.02")
	}
	return r, nil
}

// parseDecimal goes by way of a float, which bounds the digits of a number such as 1e-999999999.
func parseDecimal(text string) (*big.Rat, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return nil, fault.Errorf("a range takes finite numbers, not %q", text).Fix("For example: 0.5..0.7:0.02")
	}
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(n, 'g', -1, 64))
	return exact, nil
}

// HasStep reports whether the range has a step. Without one, its values are 1 apart.
func (r Range) HasStep() bool { return r.step != nil }

// HasWholeEnds reports whether both ends are whole numbers.
func (r Range) HasWholeEnds() bool { return r.low.IsInt() && r.high.IsInt() }

func (r Range) stepOrOne() *big.Rat { return cmp.Or(r.step, big.NewRat(1, 1)) }

// Divided returns the range with a step, if it has none: the largest power of ten under 1 that makes 100,000 steps.
func (r Range) Divided() Range {
	const leastSteps = 100_000
	if r.HasStep() {
		return r
	}
	tenth := big.NewRat(1, 10)
	r.step = new(big.Rat).Set(tenth)
	for r.low.Cmp(r.high) < 0 && r.Steps() < leastSteps {
		r.step.Mul(r.step, tenth)
	}
	return r
}

// Steps is how many whole steps fit between the ends, or math.MaxInt64 if there are more.
func (r Range) Steps() int64 {
	steps := new(big.Rat).Sub(r.high, r.low)
	steps.Quo(steps, r.stepOrOne())
	whole := new(big.Int).Quo(steps.Num(), steps.Denom())
	if !whole.IsInt64() {
		return math.MaxInt64
	}
	return whole.Int64()
}

// Value is the number that lies so many steps above the lower end, with no more digits than it needs.
func (r Range) Value(steps int64) string {
	n := new(big.Rat).SetInt64(steps)
	n.Mul(n, r.stepOrOne())
	n.Add(n, r.low)
	digits, _ := n.FloatPrec()
	return n.FloatString(digits)
}

// expand returns the numbers of a range. It returns any other value as it is.
func expand(value string) (values []string, err error) {
	if !isRange(value) {
		return []string{value}, nil
	}
	r, err := ParseRange(value)
	switch {
	case err != nil:
		return nil, err
	case !r.HasStep() && !r.HasWholeEnds():
		return nil, fault.Errorf("a range takes two whole numbers, or else a step").
			Fix("Put the step after a colon, as in 0.5..0.7:0.02")
	case r.Steps() >= mostCombinations:
		return nil, fault.Errorf("the range has more than %d values", mostCombinations).
			Fix("Give it a larger step, after a colon, or bring its ends closer.")
	}
	for i := range r.Steps() + 1 {
		values = append(values, r.Value(i))
	}
	return values, nil
}
