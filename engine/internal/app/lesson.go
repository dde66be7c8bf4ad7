package app

import (
	"cmp"
	"fmt"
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

// lessonScreen is the page of a chapter of a course. It stays on the stack while its map is being played.
type lessonScreen struct {
	view.Lesson
	app     *App
	work    *tutor.Work
	chapter *tutor.Chapter
	mapFile string // that shows the work, or "" if there is none yet
	preview *preview
	printed output // by the preview
	files   *watcher
	fault   *fault.Error // that stopped the last check, or nil
}

func openCourse(a *App, at Learning) error {
	work, err := tutor.Open(a.options.Disk, at.Course, at.Dir)
	if err != nil {
		return err
	}
	chapter, err := work.Find(at.Chapter)
	if err != nil {
		return err
	}
	work.Poll = a.poll
	return openLesson(a, work, chapter)
}

// openLesson closes every other screen, unless it fails.
func openLesson(a *App, work *tutor.Work, chapter *tutor.Chapter) error {
	l := &lessonScreen{app: a, work: work, chapter: chapter}
	l.Title = fmt.Sprintf("Chapter %d of %d: %s", chapter.Number, len(work.Chapters), chapter.Title)
	l.Text = chapter.Text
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
		{name: "task", keys: keys("t"), label: "Go to your task in the text", bar: "Task",
			when: always, do: l.showTask},
		{name: "hint", keys: keys("h"), label: "A hint", bar: "Hint",
			when: len(l.chapter.Hints) > 0, do: l.showHint},
		{name: "try", keys: keys("p"), label: "Play it", bar: "Play",
			when: l.mapFile != "", do: l.play},
		{name: "ahead", keys: keys("n"), label: "The next chapter", bar: "Next",
			when: !l.chapter.IsLast(), do: func() { l.turnTo(number + 1) }},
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
		{name: "start", label: "The start screen",
			when: always, do: l.leave},
		manualCommand(l.app),
		helpCommand(l.app),
		menuCommand(l.app),
		quitCommand(l.app),
	}
}

func (l *lessonScreen) press(event screen.Event) bool {
	if link := l.Page().LinkAt(event.X, event.Y); event.Key == "click" && link != 0 {
		followLink(l.app, l.Reading.Links[link-1])
		return true
	}
	return l.commands().run(event.Key) || scrollReader(l.Page(), event.Key)
}

// keyBar leaves out the help, the solution and quitting, to fit in 80 columns.
func (l *lessonScreen) keyBar() []view.Hint {
	return l.commands().named("page", "task", "open", "hint", "try", "ahead", "menu").keyBar()
}

func (l *lessonScreen) draw(f *screen.Frame) {
	l.drawWith(f, "Well done. Tab goes back to the text, and n goes on to the next chapter.")
}

// drawWith shows the words on how to go on if the chapter has passed, and there is another.
func (l *lessonScreen) drawWith(f *screen.Frame, onward string) {
	l.Onward = ""
	if l.Passed && !l.chapter.IsLast() {
		l.Onward = onward
	}
	l.Preview, l.Printed = l.preview.scene(), l.printed.lines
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
	laidOut, err := l.work.Prepare(l.chapter)
	if err != nil {
		return err
	}
	toEdit := l.work.ToEdit(l.chapter)
	l.mapFile = l.work.MapOf(l.chapter)
	l.files = watching(content.WatchAll(l.work.Disk, l.work.Project(l.chapter), toEdit...))
	verdict, err := l.work.Check(l.chapter)
	l.Edit = strings.Join(toEdit, " and ")
	l.Passed = verdict.Passed
	l.Headline = verdict.Headline()
	l.Work.Top = 0
	l.fault = verdict.ReadersFault()
	l.Detail = l.work.Announce(l.chapter, laidOut) + verdict.Detail()
	if l.Passed && l.chapter.IsLast() {
		l.Detail += cmp.Or(l.work.Ending, "That is the whole course.")
	}
	l.showPage(l.OnWork)
	return err
}

// mapOptions name the chapter's map, in the reader's own folder.
func (l *lessonScreen) mapOptions(print func(string)) session.Options {
	return session.Options{Disk: l.work.Disk, File: l.mapFile, Print: print}
}

func (l *lessonScreen) showTask() {
	l.showPage(false)
	l.GoToHeading(tutor.TaskHeading)
}

func (l *lessonScreen) leave() {
	if err := openStart(l.app, l.app.options.Dir); err != nil {
		l.app.showError("Error", err)
	}
}

// showPage shows the text, or else the work with its preview from the start.
func (l *lessonScreen) showPage(work bool) {
	l.OnWork = work
	l.preview = &preview{}
	l.printed.clear()
	if !work || l.mapFile == "" {
		return
	}
	options := l.mapOptions(l.printed.add)
	options.Set = l.chapter.Set
	setup, err := session.Load(options)
	if err == nil {
		pressed, _ := session.ParseKeys(l.chapter.Keys) // They are part of the course, and sound.
		err = l.preview.start(setup, pressed)
	}
	l.notePreviewError(err)
}

// notePreviewError tells of an error that the checks have not met, such as one in the chapter's map.
func (l *lessonScreen) notePreviewError(err error) {
	if err == nil {
		return
	}
	e := fault.Of(err)
	isOnSameLine := l.fault != nil && l.fault.File == e.File && l.fault.Line == e.Line
	if !isOnSameLine && !strings.Contains(l.Detail, e.Cause) {
		l.Detail = e.Error() + "\n\n" + l.Detail
	}
}

// play opens the chapter's map over the lesson.
func (l *lessonScreen) play() {
	g := newGame(l.app, l.mapOptions(l.app.options.Print), 1)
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
	if err := openLesson(l.app, l.work, l.work.Chapters[number-1]); err != nil {
		l.app.showError("Error", err)
	}
}
