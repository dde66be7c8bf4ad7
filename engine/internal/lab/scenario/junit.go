package scenario

import (
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/text"
)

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

// WriteJUnit writes the results as the XML that CI systems read, with a suite for each file and project.
func (all Results) WriteJUnit(out io.Writer) error {
	var report junitReport
	names := caseNames{}
	for i, r := range all.Tests {
		suiteName := r.File + r.inProject()
		if i == 0 || suiteName != report.Suites[len(report.Suites)-1].Name {
			report.Suites = append(report.Suites, junitSuite{Name: suiteName})
		}
		class := className(r)
		c := junitCase{Name: names.unique(class, r.Name), Class: class, File: r.File, Line: r.Line}
		if !r.OK {
			message, _, _ := strings.Cut(r.Failure.Cause, "\n")
			problem := &junitProblem{Message: message, Text: text.Safe(r.explain())}
			if r.Failure.Error {
				c.Error = problem
			} else {
				c.Failure = problem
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

// className spells a test's project and file as Java would: tests/wolf_test.lua is tests.wolf_test. Jenkins takes
// what follows the last dot for the class, and the rest for its package.
func className(r Result) string {
	path := r.Dir + "/" + strings.TrimSuffix(r.File, filepath.Ext(r.File))
	var parts []string
	for part := range strings.SplitSeq(filepath.ToSlash(path), "/") {
		if strings.Trim(part, ".") != "" {
			parts = append(parts, strings.ReplaceAll(part, ".", "_"))
		}
	}
	return strings.Join(parts, ".")
}

// caseNames are the pairs of a class and a name that a report has used. GitLab keeps one case of each pair.
type caseNames map[[2]string]bool

// unique returns the name, with a number after it if the class has that name already.
func (used caseNames) unique(class, name string) string {
	unique := name
	for n := 2; used[[2]string{class, unique}]; n++ {
		unique = fmt.Sprintf("%s (%d)", name, n)
	}
	used[[2]string{class, unique}] = true
	return unique
}
