package app

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/learn/tutor"
)

func (l *lessonScreen) showHint() {
	hints, err := l.work.Hint(l.chapter)
	if err != nil {
		l.app.showError("Error", err)
		return
	}
	title := fmt.Sprintf("Hint %d of %d", len(hints), len(l.chapter.Hints))
	openDialog(l.app, title, strings.Join(hints, "\n\n"))
}

// offerSolution asks first, unless the reader has passed.
func (l *lessonScreen) offerSolution() {
	if l.Passed {
		l.showSolution()
		return
	}
	choices := slices.Insert(l.commands().named("hint"), 0, closeChoice("Not yet"))
	choices = append(choices, choice("Show it", l.showSolution, "s"))
	if l.work.Grows() {
		choices = append(choices, choice("Take the checkpoint...", l.askForCheckpoint, "c"))
	}
	openDialog(l.app, "The solution", "A hint may be all that you need.", choices...)
}

func (l *lessonScreen) showSolution() {
	solution, err := l.work.Solution(l.chapter)
	if err != nil {
		l.app.showError("Error", err)
		return
	}
	openDialog(l.app, "One solution", solution)
}

func (l *lessonScreen) chooseChapter() {
	var choices commandTable
	records := l.work.Records()
	for i, chapter := range l.work.Chapters {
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
	if project := l.work.Project(l.chapter); slices.Contains(l.work.ToEdit(l.chapter), project) {
		l.edit(project)
		return
	}
	var choices commandTable
	for _, path := range l.work.ToEdit(l.chapter) {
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
	words := "Your work on this chapter will be kept in a backup folder."
	if l.work.Grows() {
		words = "The course's own game, as it is before this chapter, takes the place of yours. " + keptInBackup
	}
	openDialog(l.app, "Start afresh?", words,
		closeChoice("No"), choice("Yes", func() { l.replaceWork("Started afresh", l.work.Reset) }, "y"))
}

const keptInBackup = "Yours will be kept in a backup folder."

func (l *lessonScreen) askForCheckpoint() {
	const words = "The course's own game, with this chapter done, takes the place of yours. " + keptInBackup
	take := func() { l.replaceWork("Checkpoint taken", l.work.TakeCheckpoint) }
	openDialog(l.app, "Take the checkpoint?", words, closeChoice("No"), choice("Yes", take, "y"))
}

func (l *lessonScreen) replaceWork(title string, replace func(*tutor.Chapter) (backup string, err error)) {
	backup, err := replace(l.chapter)
	l.takeEdits()
	if err != nil {
		l.app.showError("Error", err)
	} else if backup != "" {
		openDialog(l.app, title, "Your work is in "+backup+".")
	}
}
