package lab

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"monsterm/engine/internal/text"
)

// String reports each failure, and then the counts.
func (all Results) String() string {
	var out strings.Builder
	for _, r := range all.Tests {
		if !r.OK {
			fmt.Fprintf(&out, "%s:%d: FAIL %s\n%s\n", r.File, r.Line, r.Name, indent(r.explain()))
		}
	}
	fmt.Fprintf(&out, "%s passed, %d failed.\n", text.Count(all.Passed, "test"), all.Failed)
	return text.Safe(out.String())
}

func indent(lines string) string {
	return "  " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n  ") + "\n"
}

func (r Result) explain() string {
	f := r.Failure
	if f.Error {
		return f.Cause
	}
	out := fmt.Sprintf("seed %d, turn %d: %s\n", f.Seed, f.Turn, f.Cause)
	if r.tally != "" {
		out = r.tally + "\nfor example, " + out
	} else if r.Seeds > 1 {
		const mostListed = 10
		seeds := strings.Join(r.FailedSeeds[:min(len(r.FailedSeeds), mostListed)], " ")
		if len(r.FailedSeeds) > mostListed {
			seeds += " ..."
		}
		out += fmt.Sprintf("it fails on %d of %d seeds: %s\n", len(r.FailedSeeds), r.Seeds, seeds)
	}
	return out + f.Maps() + f.Status + "\nopen it: " + f.Command
}

// Maps sets what was expected, or else the start, beside how it ended.
func (f *Failure) Maps() string {
	if f.Expected != nil {
		return sideBySide("expected", f.Expected, "actual", f.Actual, true)
	}
	return sideBySide("start", f.Start, fmt.Sprint("turn ", f.Turn), f.Actual, false)
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (n *junitCounts) count(c junitCase) {
	n.Tests++
	if c.Failure != nil {
		n.Failures++
	} else if c.Error != nil {
		n.Errors++
	}
}

// WriteJUnit writes the results as the XML that CI systems read, with a suite for each file.
func (all Results) WriteJUnit(out io.Writer) error {
	var report junitReport
	for i, r := range all.Tests {
		if i == 0 || r.File != all.Tests[i-1].File {
			report.Suites = append(report.Suites, junitSuite{Name: r.File})
		}
		c := junitCase{Name: r.Name, Class: r.File, File: r.File, Line: r.Line}
		if !r.OK {
			message, _, _ := strings.Cut(r.Failure.Cause, "\n")
			if c.Failure = (&junitProblem{message, text.Safe(r.explain())}); r.Failure.Error {
				c.Failure, c.Error = nil, c.Failure
			}
		}
		suite := &report.Suites[len(report.Suites)-1]
		suite.Cases = append(suite.Cases, c)
		suite.count(c)
		report.count(c)
	}
	body, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", xml.Header, body)
	}
	return err
}
