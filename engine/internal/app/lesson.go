package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// lesson is a chapter of the tutorial on screen. It stays while its map is being played.
type lesson struct {
	view.Lesson
	course  *tutor.Course
	chapter tutor.Chapter
	preview preview
	files   watching
}

func inLesson(a *App) bool { return a.lesson != nil && a.game == nil }

func lessonCommands() []*command {
	step := func(by int) func(*App) {
		return func(a *App) { a.turnTo(tutor.Chapters()[a.lesson.chapter.Number-1+by]) }
	}
	before := func(a *App) bool { return a.lesson.chapter.Number > 1 }
	after := func(a *App) bool { return a.lesson.chapter.Number < len(tutor.Chapters()) }
	return []*command{
		{"page", "The text, or your work", "Page", []string{"tab"}, inLesson, func(a *App) { a.lesson.OnWork = !a.lesson.OnWork; a.lesson.startPreview() }},
		{"hint", "A hint", "Hint", []string{"h"}, inLesson, (*App).showHint},
		{"try", "Play it", "Play", []string{"p"}, inLesson, (*App).playLesson},
		{"ahead", "The next chapter", "Next", []string{"n"}, all(inLesson, after), step(1)},
		{"solution", "The solution", "Solution", []string{"s"}, inLesson, (*App).showSolution},
		{"behind", "The chapter before", "", []string{"b"}, all(inLesson, before), step(-1)},
		{"chapters", "Choose a chapter", "", []string{"c"}, inLesson, (*App).chooseChapter},
		{"open", "Open the file in your editor", "", []string{"e"}, inLesson, (*App).editLesson},
		{"again", "Show it moving again", "", []string{" "}, inLesson, func(a *App) { a.lesson.OnWork = true; a.lesson.startPreview() }},
		{"reset", "Start afresh, and keep a backup", "", []string{"r"}, inLesson, (*App).askToReset},
	}
}

func (a *App) openCourse(dir, chapter string) error {
	course, err := tutor.Open(a.options.Disk, dir)
	if err != nil {
		return err
	}
	ch, err := course.Find(chapter)
	if err != nil {
		return err
	}
	return a.openLesson(course, ch)
}

func (a *App) openLesson(course *tutor.Course, ch tutor.Chapter) error {
	l := &lesson{course: course, chapter: ch}
	l.Title, l.Text = fmt.Sprintf("Chapter %d of %d: %s", ch.Number, len(tutor.Chapters()), ch.Title), ch.Text()
	if err := l.check(); err != nil {
		return err
	}
	a.lesson, a.lobby, a.game, a.failure = l, nil, nil, nil
	return nil
}

func (a *App) turnTo(ch tutor.Chapter) {
	if err := a.openLesson(a.lesson.course, ch); err != nil {
		a.complain("Error", err)
	}
}

// check judges the work as it is now, and watches for the next edit.
func (l *lesson) check() error {
	laidOut, err := l.course.Prepare(l.chapter)
	if err != nil {
		return err
	}
	project, toEdit := l.course.Project(l.chapter), l.course.ToEdit(l.chapter)
	l.files.start(l.course.Disk, project, append(slices.Clone(toEdit), l.options().File))
	verdict, err := l.course.Check(l.chapter)
	l.Edit, l.Passed, l.Headline, l.Detail, l.Scroll[1] = strings.Join(toEdit, " and "), verdict.Passed, verdict.Headline(), verdict.Detail(), 0
	if l.Passed && l.chapter.Number < len(tutor.Chapters()) {
		l.Detail = "Well done. The end of the text has something further to try, and n goes on."
	} else if l.Passed {
		l.Detail = "That is the whole course. 'monsterm new mygame' starts a game of your own."
	}
	l.Detail = l.course.Announce(l.chapter, laidOut) + l.Detail
	l.startPreview()
	return err
}

func (l *lesson) options() session.Options {
	return session.Options{Disk: l.course.Disk, File: filepath.Join(l.course.Project(l.chapter), content.Maps.Path(tutor.Map))}
}

func (l *lesson) startPreview() {
	if l.preview = (preview{}); !l.OnWork {
		return
	}
	setup, err := session.Load(l.options())
	if keys, _ := session.ParseKeys(l.chapter.Keys); err == nil {
		l.preview, err = newPreview(setup, keys)
	}
	l.noteFault(err)
}

// noteFault tells of one that the checks have not met, such as in the chapter's map.
func (l *lesson) noteFault(err error) {
	if err != nil && !strings.Contains(l.Detail, fault.Of(err).Cause) {
		l.Detail = fault.Of(err).Error() + "\n\n" + l.Detail
	}
}

// recheck comes after an edit.
func (a *App) recheck() {
	a.lesson.OnWork = true
	if err := a.lesson.check(); err != nil {
		a.complain("Error", err)
	}
}

func (a *App) pressInLesson(key string) {
	l := a.lesson
	if c := a.commandFor(key); c != nil {
		c.do(a)
	} else if by := listMoves[key]; by == 10 || by == -10 {
		_, height := a.screen.Size()
		l.Scroll[l.Page()] += by / 10 * max(1, height-6)
	} else {
		l.Scroll[l.Page()] += by
	}
}

func (a *App) showHint() {
	hints, err := a.lesson.course.Hint(a.lesson.chapter)
	if err != nil {
		a.complain("Error", err)
		return
	}
	a.open(fmt.Sprintf("Hint %d of %d", len(hints), len(a.lesson.chapter.Hints())), strings.Join(hints, "\n\n"))
}

func (a *App) showSolution() {
	show := func(a *App) { a.open("One solution", a.lesson.chapter.Solution()) }
	if a.lesson.Passed {
		show(a)
		return
	}
	a.open("The solution", "A hint may be all that you need.", closing("Not yet"), commandNamed("hint"), &command{label: "Show it", keys: []string{"s"}, do: show})
}

func (a *App) playLesson() {
	o := a.lesson.options()
	o.Print = a.options.Print
	a.game = a.newGame(o, 1)
	a.restart(1)
}

func (a *App) backToLesson() {
	a.game, a.failure = nil, nil
	a.recheck()
}

func (a *App) chooseChapter() {
	var choices []*command
	records := a.lesson.course.Records()
	for i, ch := range tutor.Chapters() {
		mark := map[bool]string{true: "√ ", false: "  "}[records[i].Passed]
		choices = append(choices, &command{label: mark + ch.String(), do: func(a *App) { a.turnTo(ch) }})
	}
	a.open("Chapters", "", choices...)
	a.dialog.Chosen = a.lesson.chapter.Number - 1
}

func (a *App) editLesson() {
	var choices []*command
	for _, path := range a.lesson.course.ToEdit(a.lesson.chapter) {
		choices = append(choices, &command{label: path, do: func(a *App) {
			if err := a.screen.Edit(fault.Place{File: path}); err != nil {
				a.complain("The editor did not open", err)
			}
		}})
	}
	if len(choices) == 1 {
		choices[0].do(a)
	} else {
		a.open("Which file?", "", choices...)
	}
}

func (a *App) askToReset() {
	a.open("Start afresh?", "Your work on this chapter will be kept in a backup folder.", closing("No"), &command{label: "Yes", keys: []string{"y"}, do: func(a *App) {
		backup, err := a.lesson.course.Reset(a.lesson.chapter)
		if a.recheck(); err != nil {
			a.complain("Error", err)
		} else {
			a.open("Started afresh", "Your work is in "+backup+".")
		}
	}})
}

func (a *App) lessonHints() (hints []view.Hint) {
	for _, c := range a.named("page", "hint", "try", "ahead", "solution", "menu") {
		hints = append(hints, view.Hint{Key: keyCap(c.keys[0]), Label: c.bar})
	}
	return hints
}
