package app

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/learn/tutor"
)

func (l *lessonScreen) showHint() {
	hints, err := l.course.Hint(l.chapter)
	if err != nil {
		l.app.showError("Error", err)
		return
	}
	title := fmt.Sprintf("Hint %d of %d", len(hints), len(l.chapter.Hints()))
	openDialog(l.app, title, strings.Join(hints, "\n\n"))
}

// offerSolution asks first, unless the reader has passed.
func (l *lessonScreen) offerSolution() {
	show := func() { openDialog(l.app, "One solution", l.chapter.Solution()) }
	if l.Passed {
		show()
		return
	}
	choices := slices.Insert(l.commands().named("hint"), 0, closeChoice("Not yet"))
	choices = append(choices, choice("Show it", show, "s"))
	openDialog(l.app, "The solution", "A hint may be all that you need.", choices...)
}

func (l *lessonScreen) chooseChapter() {
	var choices commandTable
	records := l.course.Records()
	for i, chapter := range tutor.Chapters() {
		mark := "  "
		if records[i].Passed {
			mark = "√ "
		}
		choices = append(choices, choice(mark+chapter.String(), func() { l.turnTo(chapter.Number) }))
	}
	d := openDialog(l.app, "Chapters", "", choices...)
	d.Chosen = l.chapter.Number - 1
}

// chooseFile opens the chapter's file in an editor. It asks which, if there are several.
func (l *lessonScreen) chooseFile() {
	var choices commandTable
	for _, path := range l.course.ToEdit(l.chapter) {
		choices = append(choices, choice(path, func() { l.edit(path) }))
	}
	if len(choices) == 1 {
		choices[0].do()
	} else {
		openDialog(l.app, "Which file?", "", choices...)
	}
}

func (l *lessonScreen) edit(path string) {
	if _, err := l.app.edit(fault.Place{File: path}); err != nil {
		l.app.showError("The editor did not open", err)
	}
}

func (l *lessonScreen) askToReset() {
	openDialog(l.app, "Start afresh?", "Your work on this chapter will be kept in a backup folder.",
		closeChoice("No"), choice("Yes", l.reset, "y"))
}

func (l *lessonScreen) reset() {
	backup, err := l.course.Reset(l.chapter)
	l.takeEdits()
	if err != nil {
		l.app.showError("Error", err)
		return
	}
	openDialog(l.app, "Started afresh", "Your work is in "+backup+".")
}
