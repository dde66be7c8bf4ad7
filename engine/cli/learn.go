package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/term"
	"monsterm/engine/internal/ui/view"
)

type learnCommand struct {
	What    string `arg:"" optional:"" help:"list, check, hint, show, solution or reset; or a chapter to open."`
	Chapter string `arg:"" optional:"" help:"A chapter's number. By default, the one last worked on."`
	Dir     string `completion-predictor:"file" placeholder:"DIR" help:"The working folder (tutorial)."`
	Format  string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the result (text)."`
}

func (learnCommand) Help() string {
	return `It puts each chapter's starter in a working folder, and checks it whenever you save.

Examples:

  monsterm learn
  monsterm learn 5
  monsterm learn list
  monsterm learn check 5 --format json
  monsterm learn hint 5`
}

var learnVerbs = []string{"list", "check", "hint", "show", "solution", "reset"}

func (c learnCommand) Run(p program) error {
	if !slices.Contains(learnVerbs, c.What) {
		isMistypedVerb := len(c.What) > 2 && fault.Nearest(c.What, learnVerbs) != ""
		if c.Chapter != "" || isMistypedVerb {
			return fault.Place{File: "monsterm learn"}.Unknown("word", c.What, learnVerbs)
		}
		if term.Usable() && c.Format == "text" {
			return playOnScreen(app.Options{
				Options: session.Options{Embedded: p.embedded},
				Learn:   &app.Learning{Dir: c.Dir, Chapter: c.What},
				History: session.DefaultHistory,
			})
		}
		c.What, c.Chapter = "show", c.What
	}
	course, err := tutor.Open(disk, c.Dir)
	if err != nil {
		return err
	}
	ch, err := course.Find(c.Chapter)
	if err != nil {
		return err
	}
	c.warnOfMissingDir()
	verbs := map[string]func(*tutor.Course, tutor.Chapter) error{
		"list": c.list, "check": c.check, "hint": c.hint, "show": c.show, "solution": c.solution, "reset": c.reset,
	}
	return verbs[c.What](course, ch)
}

// warnOfMissingDir points out a --dir that may be mistyped. The verbs that it skips say what they lay out.
func (c learnCommand) warnOfMissingDir() {
	if c.Dir == "" || c.What == "check" || c.What == "show" {
		return
	}
	if _, err := disk.Stat(c.Dir); errors.Is(err, fs.ErrNotExist) {
		printToStderr("warning: there is no folder " + c.Dir + ", so this is a new course. Check --dir.")
	}
}

// syllabus is what list prints as JSON.
type syllabus struct {
	Chapters []chapterEntry `json:"chapters"`
}

type chapterEntry struct {
	Chapter int    `json:"chapter"`
	Title   string `json:"title"`
	Folder  string `json:"folder"`
	tutor.Record
}

func (c learnCommand) list(course *tutor.Course, _ tutor.Chapter) error {
	var entries []chapterEntry
	records := course.Records()
	words := text.Table(func(out *strings.Builder) {
		for i, ch := range tutor.Chapters() {
			entries = append(entries,
				chapterEntry{Chapter: ch.Number, Title: ch.Title, Folder: course.Project(ch), Record: records[i]})
			state := "to do"
			if records[i].Passed {
				state = "passed"
			}
			fmt.Fprintf(out, "%2d\t%s\t%s\t%s\n", ch.Number, state, ch.Folder, ch.Title)
		}
	})
	return printResult(c.Format, words, syllabus{entries})
}

func (c learnCommand) check(course *tutor.Course, ch tutor.Chapter) error {
	v, err := course.Check(ch)
	if err != nil {
		return err
	}
	words := fmt.Sprintf("%v\n%s\n", ch, v.Headline())
	notice := course.Announce(ch, v.LaidOut)
	if v.Passed {
		words += notice
	} else {
		words += fmt.Sprintf("%s\n%sEdit %s\n", v.Detail(), notice, strings.Join(v.Edit, " and "))
	}
	if err := printResult(c.Format, words, v); err != nil || v.Passed {
		return err
	}
	return exitFailed
}

// page is what hint, show, solution and reset print as JSON.
type page struct {
	Chapter int      `json:"chapter"`
	Text    string   `json:"text,omitzero"`
	Hints   []string `json:"hints,omitzero"`
	Edit    []string `json:"edit,omitzero"`
	LaidOut []string `json:"laid_out,omitzero"`
	Backup  string   `json:"backup,omitzero"`
}

func (c learnCommand) hint(course *tutor.Course, ch tutor.Chapter) error {
	hints, err := course.Hint(ch)
	if err != nil {
		return err
	}
	words := ""
	for i, hint := range hints {
		words += strings.Join(text.Wrap(fmt.Sprintf("Hint %d of %d: %s", i+1, len(ch.Hints()), hint), 80), "\n") + "\n"
	}
	return printResult(c.Format, words, page{Chapter: ch.Number, Hints: hints})
}

func (c learnCommand) show(course *tutor.Course, ch tutor.Chapter) error {
	laidOut, err := course.Prepare(ch)
	if err != nil {
		return err
	}
	var words strings.Builder
	words.WriteString(view.MarkdownText(ch.Text(), 80))
	check := []string{"monsterm", "learn", "check", fmt.Sprint(ch.Number)}
	if c.Dir != "" {
		check = append(check, "--dir", c.Dir)
	}
	result := page{Chapter: ch.Number, Text: ch.Text(), Edit: course.ToEdit(ch), LaidOut: laidOut}
	words.WriteString(course.Announce(ch, laidOut))
	fmt.Fprintf(&words, "Edit %s\nThen: %s", strings.Join(result.Edit, " and "), shell.Line(check...))
	return printResult(c.Format, words.String(), result)
}

func (c learnCommand) solution(_ *tutor.Course, ch tutor.Chapter) error {
	return printResult(c.Format, ch.Solution(), page{Chapter: ch.Number, Text: ch.Solution()})
}

func (c learnCommand) reset(course *tutor.Course, ch tutor.Chapter) error {
	backup, err := course.Reset(ch)
	if err != nil {
		return err
	}
	words := course.Project(ch) + " has the starter again."
	if backup != "" {
		words += " Your work is in " + backup + "."
	}
	return printResult(c.Format, words, page{Chapter: ch.Number, Backup: backup})
}
