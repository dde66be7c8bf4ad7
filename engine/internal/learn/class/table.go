package class

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/ui/page"
)

// state is how far a chapter has got.
type state struct{ Mark, Name, Class string }

var (
	passed     = state{"√", "passed", "passed"}
	notYet     = state{"x", "not yet", "not-yet"}
	broken     = state{"!", "error", "error"}
	notStarted = state{"·", "not started", "not-started"}
)

// cell is one chapter of one pupil.
type cell struct {
	tutor.Assessment
	State state
}

// table is the class as people read it.
type table struct {
	*tutor.Course
	Rows   []row
	Totals []int // of the pupils who have passed each chapter
}

type row struct {
	Pupil
	Cells                []cell
	Hints, SolutionsSeen int
}

func (r *Result) table() table {
	t := table{Course: r.course, Totals: make([]int, len(r.course.Chapters))}
	for _, p := range r.Pupils {
		line := row{Pupil: p}
		for i, a := range p.Chapters {
			c := cell{a, notStarted}
			switch {
			case a.Passed:
				c.State = passed
				t.Totals[i]++
			case a.IsError:
				c.State = broken
			case a.Started:
				c.State = notYet
			}
			line.Hints += a.Hints
			if a.SolutionSeen {
				line.SolutionsSeen++
			}
			line.Cells = append(line.Cells, c)
		}
		t.Rows = append(t.Rows, line)
	}
	return t
}

// Help is the number of hints seen, and an s if the solution was.
func (c cell) Help() (marks string) {
	if c.Hints > 0 {
		marks = strconv.Itoa(c.Hints)
	}
	if c.SolutionSeen {
		marks += "s"
	}
	return marks
}

// oneLine is a name or a cause, which may hold anything, as a part of a line.
func oneLine(words string) string {
	const longest = 160
	first, _, _ := strings.Cut(words, "\n")
	return text.Shorten(strings.ReplaceAll(text.Safe(first), "\t", " "), longest)
}

// String has the errors first, so that the table is the last thing on the screen.
func (r *Result) String() string {
	t := r.table()
	var errors strings.Builder
	for _, line := range t.Rows {
		if line.Error != "" {
			fmt.Fprintln(&errors, oneLine(line.Error))
		} else if line.Warning != "" {
			fmt.Fprintf(&errors, "%s: %s\n", oneLine(line.Dir), line.Warning)
		}
		for _, c := range line.Cells {
			if c.State == broken {
				fmt.Fprintf(&errors, "%s, chapter %d: %s\n", oneLine(line.Dir), c.Chapter, oneLine(c.Cause))
			}
		}
	}
	const key = "√ passed, x not yet, ! error, · not started. A number counts hints; s is a solution seen.\n\n"
	return strings.TrimPrefix(errors.String()+"\n", "\n") + key + text.Table(t.writeGrid)
}

func (t table) writeGrid(out *strings.Builder) {
	for _, ch := range t.Chapters {
		fmt.Fprintf(out, "\t%d", ch.Number)
	}
	fmt.Fprintln(out, "\tpassed")
	for _, line := range t.Rows {
		out.WriteString(oneLine(strings.ReplaceAll(line.Dir, "\n", " ")))
		for _, c := range line.Cells {
			fmt.Fprint(out, "\t", c.State.Mark, c.Help())
		}
		fmt.Fprintf(out, "\t%d\n", line.Passed)
	}
	out.WriteString("passed")
	for _, total := range t.Totals {
		fmt.Fprintf(out, "\t%d", total)
	}
	fmt.Fprintln(out)
}

// WriteCSV writes a row for each pupil, with three columns for each chapter.
func (r *Result) WriteCSV(out io.Writer) error {
	t := r.table()
	heading := []string{"dir", "passed", "hints", "solutions_seen", "error"}
	for _, ch := range t.Chapters {
		name := "chapter_" + strconv.Itoa(ch.Number)
		heading = append(heading, name, name+"_hints", name+"_solution_seen")
	}
	records := [][]string{heading}
	for _, line := range t.Rows {
		record := []string{
			sweep.EscapeCell(line.Dir),
			strconv.Itoa(line.Passed),
			strconv.Itoa(line.Hints),
			strconv.Itoa(line.SolutionsSeen),
			sweep.EscapeCell(line.Error + line.Warning),
		}
		for _, c := range line.Cells {
			record = append(record, c.State.Name, strconv.Itoa(c.Hints), strconv.FormatBool(c.SolutionSeen))
		}
		records = append(records, record)
	}
	return csv.NewWriter(out).WriteAll(records)
}

//go:embed page.html
var pageSource string

// WritePage writes the table, and below it where each pupil is stuck.
func (r *Result) WritePage(out io.Writer) error { return page.Write(out, pageSource, r.table()) }
