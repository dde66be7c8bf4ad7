package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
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
	What   string   `arg:"" optional:"" help:"@learn_what"`
	Which  []string `completion-predictor:"file" arg:"" optional:"" name:"chapter" help:"@learn_which"`
	Course string   `completion-predictor:"course" placeholder:"NAME|DIR" help:"@learn_course"`
	Dir    string   `completion-predictor:"file" placeholder:"DIR" help:"The working folder (tutorial)."`
	Format string   `enum:"text,json,csv,html" default:"text" placeholder:"text|json" help:"@learn_format"`
	Jobs   count    `placeholder:"N" help:"The cores for class to use. By default, all."`
}

func (learnCommand) Help() string {
	return `It puts each chapter's starter in a working folder, and checks it whenever you save.
If you have never programmed, start with the course lua.

Examples:

  monsterm learn --course lua
  monsterm learn 5
  monsterm learn list
  monsterm learn check 5 --format json
  monsterm learn hint 5
  monsterm learn class pupils/* --format html > class.html`
}

var learnVerbs = []string{"list", "check", "hint", "show", "solution", "reset", "checkpoint", "class"}

// Validate is called by kong.
func (c learnCommand) Validate() error {
	switch {
	case c.What == "class":
		return nil
	case len(c.Which) > 1:
		return fmt.Errorf("unexpected argument %s", c.Which[1])
	case c.Format == "csv" || c.Format == "html":
		return fmt.Errorf("--format %s is only for 'learn class'", c.Format)
	}
	return nil
}

func (c learnCommand) Run(p program) error {
	if c.What == "class" {
		return c.class()
	}
	if isZip(c.Dir) {
		dir, err := unzipBeside(c.Dir)
		if err != nil {
			return err
		}
		c.Dir = filepath.Join(dir, tutor.DefaultDir)
	}
	verb, chapter := c.What, strings.Join(c.Which, "")
	if !slices.Contains(learnVerbs, verb) {
		if slices.Contains(tutor.BuiltIn, verb) && c.Course == "" {
			c.Course, verb, chapter = verb, chapter, ""
		}
		isMistypedVerb := len(verb) > 2 && fault.Nearest(verb, learnVerbs) != ""
		if chapter != "" || isMistypedVerb {
			return fault.Place{File: "monsterm learn"}.Unknown("word", verb, learnVerbs)
		}
		if term.Usable() && c.Format == "text" {
			return playOnScreen(app.Options{
				Options: session.Options{Embedded: p.embedded},
				Learn:   &app.Learning{Course: c.Course, Dir: c.Dir, Chapter: verb},
				History: session.DefaultHistory,
			})
		}
		verb, chapter = "show", verb
	}
	work, err := tutor.Open(disk, c.Course, c.Dir)
	if err != nil {
		return err
	}
	ch, err := work.Find(chapter)
	if err != nil {
		return err
	}
	if verb != "check" && verb != "show" { // These say what they lay out.
		c.warnOfMissingDir()
	}
	verbs := map[string]func(*tutor.Work, *tutor.Chapter) error{
		"list": c.list, "check": c.check, "hint": c.hint, "show": c.show,
		"solution": c.solution, "reset": c.reset, "checkpoint": c.checkpoint,
	}
	return verbs[verb](work, ch)
}

// warnOfMissingDir points out a --dir that may be mistyped.
func (c learnCommand) warnOfMissingDir() {
	if c.Dir == "" {
		return
	}
	if _, err := disk.Stat(c.Dir); errors.Is(err, fs.ErrNotExist) {
		printToStderr("warning: there is no folder " + c.Dir + ", so this is a new course. Check --dir.")
	}
}

// syllabus is what list prints as JSON.
type syllabus struct {
	Chapters []tutor.Entry `json:"chapters"`
}

func (c learnCommand) list(work *tutor.Work, _ *tutor.Chapter) error {
	entries := work.Entries()
	words := text.Table(func(out *strings.Builder) {
		for i, ch := range work.Chapters {
			state := "to do"
			if entries[i].Passed {
				state = "passed"
			}
			fmt.Fprintf(out, "%2d\t%s\t%s\t%s\n", ch.Number, state, text.Safe(ch.Folder), text.Safe(ch.Title))
		}
	})
	return printResult(c.Format, words, syllabus{entries})
}

func (c learnCommand) check(work *tutor.Work, ch *tutor.Chapter) error {
	v, err := work.Check(ch)
	if err != nil {
		return err
	}
	words := fmt.Sprintf("%v\n%s\n", ch, v.Headline())
	notice := work.Announce(ch, v.LaidOut)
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

// learnResult is what hint, show, solution, reset and checkpoint print as JSON.
type learnResult struct {
	Chapter int      `json:"chapter"`
	Text    string   `json:"text,omitzero"`
	Hints   []string `json:"hints,omitzero"`
	Edit    []string `json:"edit,omitzero"`
	LaidOut []string `json:"laid_out,omitzero"`
	Backup  string   `json:"backup,omitzero"`
}

func (c learnCommand) hint(work *tutor.Work, ch *tutor.Chapter) error {
	hints, err := work.Hint(ch)
	if err != nil {
		return err
	}
	words := ""
	for i, hint := range hints {
		words += strings.Join(text.Wrap(fmt.Sprintf("Hint %d of %d: %s", i+1, len(ch.Hints), hint), 80), "\n") + "\n"
	}
	return printResult(c.Format, words, learnResult{Chapter: ch.Number, Hints: hints})
}

func (c learnCommand) show(work *tutor.Work, ch *tutor.Chapter) error {
	laidOut, err := work.Prepare(ch)
	if err != nil {
		return err
	}
	var words strings.Builder
	words.WriteString(view.MarkdownText(ch.Text, 80))
	check := append([]string{"monsterm", "learn", "check", fmt.Sprint(ch.Number)}, work.Flags()...)
	if c.Dir != "" {
		check = append(check, "--dir", c.Dir)
	}
	result := learnResult{Chapter: ch.Number, Text: ch.Text, Edit: work.ToEdit(ch), LaidOut: laidOut}
	words.WriteString(work.Announce(ch, laidOut))
	fmt.Fprintf(&words, "Edit %s\nThen: %s", strings.Join(result.Edit, " and "), shell.Line(check...))
	return printResult(c.Format, words.String(), result)
}

func (c learnCommand) solution(work *tutor.Work, ch *tutor.Chapter) error {
	solution, err := work.Solution(ch)
	if err != nil { // The solution can be read even where the progress cannot be written.
		printToStderr("warning: " + err.Error())
	}
	return printResult(c.Format, solution, learnResult{Chapter: ch.Number, Text: solution})
}

func (c learnCommand) reset(work *tutor.Work, ch *tutor.Chapter) error {
	backup, err := work.Reset(ch)
	if err != nil {
		return err
	}
	return c.printReplaced(ch, work.Project(ch)+" has the starter again.", backup)
}

func (c learnCommand) checkpoint(work *tutor.Work, ch *tutor.Chapter) error {
	backup, err := work.TakeCheckpoint(ch)
	if err != nil {
		return err
	}
	return c.printReplaced(ch, fmt.Sprintf("%s is as it is after chapter %d.", work.Project(ch), ch.Number), backup)
}

func (c learnCommand) printReplaced(ch *tutor.Chapter, words, backup string) error {
	if backup != "" {
		words += " Your work is in " + backup + "."
	}
	return printResult(c.Format, words, learnResult{Chapter: ch.Number, Backup: backup})
}
