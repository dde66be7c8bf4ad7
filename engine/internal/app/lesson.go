package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

const lessonHelp = `Press e to edit the file that the second line names, or use any editor.
Each time you save, the checks run. The arrows and PgDn scroll.
`

// lessonScreen is the page of a chapter of the tutorial. It stays on the stack while its map is being played.
type lessonScreen struct {
	view.Lesson
	app     *App
	course  *tutor.Course
	chapter tutor.Chapter
	preview *preview
	files   *watcher
	fault   *fault.Error // that stopped the last check, or nil
}

func openCourse(a *App, at Learning) error {
	course, err := tutor.Open(a.options.Disk, at.Dir)
	if err != nil {
		return err
	}
	chapter, err := course.Find(at.Chapter)
	if err != nil {
		return err
	}
	return openLesson(a, course, chapter)
}

// openLesson closes every other screen, unless it fails.
func openLesson(a *App, course *tutor.Course, chapter tutor.Chapter) error {
	l := &lessonScreen{app: a, course: course, chapter: chapter}
	l.Title = fmt.Sprintf("Chapter %d of %d: %s", chapter.Number, len(tutor.Chapters()), chapter.Title)
	l.Text = chapter.Text()
	if err := l.check(); err != nil {
		return err
	}
	a.stack = stack{l}
	return nil
}

func (l *lessonScreen) commands() commandTable {
	number := l.chapter.Number
	return commandTable{
		{name: "page", keys: keys("tab"), label: "The text, or your work", bar: "Page",
			when: always, do: func() { l.showPage(!l.OnWork) }},
		{name: "hint", keys: keys("h"), label: "A hint", bar: "Hint",
			when: always, do: l.showHint},
		{name: "try", keys: keys("p"), label: "Play it", bar: "Play",
			when: always, do: l.play},
		{name: "ahead", keys: keys("n"), label: "The next chapter", bar: "Next",
			when: number < len(tutor.Chapters()), do: func() { l.turnTo(number + 1) }},
		{name: "solution", keys: keys("s"), label: "The solution", bar: "Solution",
			when: always, do: l.offerSolution},
		{name: "behind", keys: keys("b"), label: "The chapter before",
			when: number > 1, do: func() { l.turnTo(number - 1) }},
		{name: "chapters", keys: keys("c"), label: "Choose a chapter",
			when: always, do: l.chooseChapter},
		{name: "open", keys: keys("e"), label: "Edit the file", bar: "Edit",
			when: always, do: l.chooseFile},
		{name: "again", keys: keys(" "), label: "Show it moving again",
			when: always, do: func() { l.showPage(true) }},
		{name: "reset", keys: keys("r"), label: "Start afresh, and keep a backup",
			when: always, do: l.askToReset},
		manualCommand(l.app),
		helpCommand(l.app),
		menuCommand(l.app),
		quitCommand(l.app),
	}
}

func (l *lessonScreen) press(event screen.Event) bool {
	return l.commands().run(event.Key) || scrollReader(l.Page(), event.Key)
}

// keyBar leaves out the help and quitting, to fit in 80 columns.
func (l *lessonScreen) keyBar() []view.Hint {
	return l.commands().named("page", "open", "hint", "try", "ahead", "menu", "solution").keyBar()
}

func (l *lessonScreen) draw(f *screen.Frame) {
	l.Preview = l.preview.scene()
	l.Draw(f)
}

func (l *lessonScreen) helpIntro() string { return lessonHelp }
func (l *lessonScreen) due() time.Time    { return l.preview.due }
func (l *lessonScreen) tick()             { l.notePreviewError(l.preview.tick()) }
func (l *lessonScreen) watched() *watcher { return l.files }

// takeEdits shows the work with its new verdict.
func (l *lessonScreen) takeEdits() {
	l.OnWork = true
	if err := l.check(); err != nil {
		l.app.showError("Error", err)
	}
}

// check lays out any missing files, judges the work as it is now, and watches for the next edit.
func (l *lessonScreen) check() error {
	laidOut, err := l.course.Prepare(l.chapter)
	if err != nil {
		return err
	}
	toEdit := l.course.ToEdit(l.chapter)
	l.files = newWatcher(l.course.Disk, l.course.Project(l.chapter), append(slices.Clone(toEdit), l.mapOptions().File))
	verdict, err := l.course.Check(l.chapter)
	l.Edit = strings.Join(toEdit, " and ")
	l.Passed = verdict.Passed
	l.Headline = verdict.Headline()
	l.Work.Top = 0
	l.fault = nil
	if verdict.Failure != nil {
		l.fault = verdict.Failure.Fault
	}
	switch {
	case !l.Passed:
		l.Detail = verdict.Detail()
	case l.chapter.Number < len(tutor.Chapters()):
		l.Detail = "Well done. The end of the text has something further to try, and n goes on."
	default:
		l.Detail = "That is the whole course. 'monsterm new mygame' starts a game of your own."
	}
	l.Detail = l.course.Announce(l.chapter, laidOut) + l.Detail
	l.showPage(l.OnWork)
	return err
}

// mapOptions name the chapter's map, in the reader's own folder.
func (l *lessonScreen) mapOptions() session.Options {
	file := filepath.Join(l.course.Project(l.chapter), content.Maps.Path(tutor.Map))
	return session.Options{Disk: l.course.Disk, File: file}
}

// showPage shows the text, or else the work with its preview from the start.
func (l *lessonScreen) showPage(work bool) {
	l.OnWork = work
	l.preview = &preview{}
	if !work {
		return
	}
	setup, err := session.Load(l.mapOptions())
	if err == nil {
		pressed, _ := session.ParseKeys(l.chapter.Keys) // They are part of the course, and sound.
		err = l.preview.start(setup, pressed)
	}
	l.notePreviewError(err)
}

// notePreviewError tells of an error that the checks have not met, such as one in the chapter's map.
func (l *lessonScreen) notePreviewError(err error) {
	if err != nil && !strings.Contains(l.Detail, fault.Of(err).Cause) {
		l.Detail = fault.Of(err).Error() + "\n\n" + l.Detail
	}
}

// play opens the chapter's map over the lesson.
func (l *lessonScreen) play() {
	o := l.mapOptions()
	o.Print = l.app.options.Print
	g := newGame(l.app, o, 1)
	l.app.stack.push(g)
	g.loadAndBegin()
}

// closeGame closes the game that play opened. The files may have been edited meanwhile.
func (l *lessonScreen) closeGame() {
	l.app.stack.replacePage()
	l.takeEdits()
}

func (l *lessonScreen) resume() {
	if l.files.pollTwice() {
		l.takeEdits()
	}
}

// turnTo opens the chapter of a number, counted from 1.
func (l *lessonScreen) turnTo(number int) {
	if err := openLesson(l.app, l.course, tutor.Chapters()[number-1]); err != nil {
		l.app.showError("Error", err)
	}
}
