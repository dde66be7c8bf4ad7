package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"monsterm/engine/internal/base/text"
)

// correction names a released result that was wrong, and so may differ.
type correction struct {
	cases string // a pattern for the names of outcomes
	paths string // a pattern for the places in them
	why   string
}

// tally counts outcomes, and prints those with a difference that no correction names.
type tally struct {
	corrections    []correction
	cases, paths   []*regexp.Regexp
	uses           []int // the outcomes that needed each correction
	passed, failed int
}

func newTally(corrections []correction) *tally {
	t := &tally{corrections: corrections, uses: make([]int, len(corrections))}
	for _, c := range corrections {
		t.cases = append(t.cases, regexp.MustCompile(c.cases))
		t.paths = append(t.paths, regexp.MustCompile(c.paths))
	}
	return t
}

func (t *tally) add(o outcome, out io.Writer) {
	unexplained := o.differences
	for i := range t.corrections {
		if t.cases[i].MatchString(o.name) {
			before := len(unexplained)
			isCorrected := func(d difference) bool { return t.paths[i].MatchString(d.path) }
			unexplained = slices.DeleteFunc(unexplained, isCorrected)
			if len(unexplained) < before {
				t.uses[i]++
			}
		}
	}
	if len(unexplained) == 0 {
		t.passed++
		return
	}
	t.failed++
	const mostShown, longest = 4, 200
	fmt.Fprintf(out, "%s differs in %s: monsterm %s\n", o.name, text.Count(len(unexplained), "place"), o.command)
	for _, d := range unexplained[:min(len(unexplained), mostShown)] {
		was, is := text.Shorten(d.old, longest), text.Shorten(d.new, longest)
		fmt.Fprintf(out, "  %s\n    was %s\n    is  %s\n", d.path, was, is)
	}
}

// conclude prints the totals. After all the cases, a correction that none needed is an error too,
// so that the list stays short.
func (t *tally) conclude(out io.Writer, allCases bool) (err error) {
	for i, c := range t.corrections {
		if t.uses[i] > 0 {
			fmt.Fprintf(out, "corrected in %s: %s\n", text.Count(t.uses[i], "result"), c.why)
		} else if allCases {
			err = errors.Join(err, fmt.Errorf("no result needs this correction: %s", c.why))
		}
	}
	fmt.Fprintf(out, "%d passed, %d failed\n", t.passed, t.failed)
	if t.failed > 0 || t.passed == 0 {
		err = errors.Join(err, errors.New("this tree does not give the release's results"))
	}
	return err
}
