package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/edit/assist"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// editorScreen is the blue page. The App keeps it while it is closed, so that it opens again with the same files,
// cursors and undo. No file has unsaved changes while it is closed.
//
// Its parts are in the files named editor_*.go.
type editorScreen struct {
	app *App

	files     *workspace
	typist    *typist
	finder    *finder
	completer *completer
	reviewer  *reviewer
	runner    *runner

	notice string // is shown under the text until the next key
}

func newEditor(a *App) *editorScreen {
	e := &editorScreen{app: a}
	e.files = newWorkspace(e)
	e.typist = &typist{editor: e}
	e.finder = &finder{editor: e}
	e.completer = &completer{editor: e}
	e.reviewer = &reviewer{editor: e}
	e.runner = &runner{editor: e}
	return e
}

// edit opens a file in the user's own editor if they have named one, and otherwise in monsterm's. It reports whether
// the editing is over, as it is when their own has been left.
func (a *App) edit(place fault.Place) (isOver bool, err error) {
	if err := a.display.Edit(place); !errors.Is(err, screen.ErrNoEditor) {
		return true, err
	}
	if a.options.Disk.IsDir(place.File) {
		a.editor.resumeProject(place.File)
		return false, nil
	}
	return false, a.editor.openAt(place)
}

// editing reports whether the editor is open, even if another screen covers it.
func (a *App) editing() bool { return a.stack.has(a.editor) }

// openFirstEditor opens what the command line names. A word that is no file, such as "wolf", is looked for.
func openFirstEditor(a *App, name string) error {
	switch disk := a.options.Disk; {
	case disk.IsDir(name):
		a.editor.openProject(name, "")
	case !disk.Exists(name) && filepath.Ext(name) == "":
		a.editor.openProject(".", name)
	default:
		if err := a.editor.showOrCopy(name); err != nil {
			return err
		}
		a.editor.open()
	}
	return nil
}

// openAt shows a file. Without a line, the cursor is where it was last left.
func (e *editorScreen) openAt(place fault.Place) error {
	if err := e.files.show(place.File, ""); err != nil {
		return err
	}
	if place.Line > 0 && place.Line != e.file().Cursor().Line+1 {
		e.goToLine(place.Line)
	}
	e.file().viewport.Scrolled = false
	e.open()
	return nil
}

// resumeProject goes back to the file that was last on screen, if it is one of the project's.
func (e *editorScreen) resumeProject(dir string) {
	if f := e.file(); f != nil && f.OnDisk() && f.place.Disk.SameFile(f.place.Dir, dir) {
		e.open()
	} else {
		e.openProject(dir, "")
	}
}

// openProject shows no file, and asks which of a project's to open. typed is the start of the answer.
func (e *editorScreen) openProject(dir, typed string) {
	e.files.showWelcome(dir)
	e.open()
	if e.app.stack.popup() == nil {
		askToOpen(e, typed)
	}
}

// open puts the editor on top of the stack, unless it is open.
func (e *editorScreen) open() {
	if e.app.editing() {
		return
	}
	if g := e.app.game(); g != nil && g.runsByItself() {
		g.pause() // Its player would stand helpless meanwhile.
	}
	e.runner.forgetPreview()
	if len(e.app.stack) == 0 {
		e.app.stack = stack{e}
	} else {
		e.app.stack.push(e)
	}
	e.files.takeEdits()
	e.files.offerDraft()
}

// close uncovers the page below, if there is one.
func (e *editorScreen) close() {
	e.app.stack.closePopup()
	e.app.stack.remove(e)
	e.completer.close()
	e.notice = ""
}

// leave goes back to where the editor was opened from, which may be the shell.
func (e *editorScreen) leave() {
	a := e.app
	e.close()
	if g := a.game(); g != nil && g.fromEditor {
		a.stack.replacePage()
	}
	if len(a.stack) == 0 {
		a.quit()
	} else {
		a.stack.page().resume()
	}
}

// file is the one that is on screen.
func (e *editorScreen) file() *openFile { return e.files.current }

func (e *editorScreen) notify(notice string) { e.notice = notice }

// goToLine puts the cursor on the first word of a line, counted from 1.
func (e *editorScreen) goToLine(line int) {
	f := e.file()
	number := max(0, min(line, f.LineCount())-1)
	f.MoveTo(buffer.Pos{Line: number, Byte: len(buffer.Indentation(f.Line(number)))}, false)
	f.viewport.Scrolled = false
}

// showFault puts the cursor on a fault's line, with its remedy below. It reports false if it is in no file on disk.
func (e *editorScreen) showFault(err error) bool {
	first := fault.All(err)[0]
	if !e.app.options.Disk.IsFile(first.File) || e.openAt(first.Place) != nil {
		return false
	}
	e.file().markFault(first)
	e.notice = ""
	return true
}

func (e *editorScreen) press(event screen.Event) bool {
	e.notice = ""
	e.reviewer.collect()
	f := e.file()
	before := f.Revision()
	switch {
	case e.completer.press(event):
	case e.pressMouse(event):
	default:
		f.viewport.Scrolled = false
		if !e.commands().run(event.Key) {
			e.typist.press(event)
		}
	}
	if e.file() == f && f.Revision() != before {
		e.completer.follow(event.Key)
	}
	e.reviewer.postpone()
	return true
}

func (e *editorScreen) draw(f *screen.Frame) {
	area := f.Top(f.Height - 1)
	if side := e.runner.companion(); side != nil {
		area.Width = max(editorColumns, f.Width-editorColumns)
		picture := screen.NewFrame(f.Width-area.Width, f.Height)
		side.drawBeside(picture)
		f.Paste(f.Right(picture.Width), picture)
	}
	file := e.file()
	page := view.Editor{
		Source:    file.Source,
		Viewport:  &file.viewport,
		Title:     file.title(),
		Status:    file.status(),
		Menus:     menuTitles(e.menus()),
		Marks:     file.markSorts(),
		IsAPI:     assist.IsAPI,
		Symbols:   file.symbols,
		HasCursor: e.app.stack.top() == layer(e),
	}
	page.Completions, page.Typed = e.completer.shown()
	page.Message, page.MessageMark = e.message()
	page.Draw(f, area)
}

// message is the first of these that there is: what the last key has to say, the chosen completion, the fault of
// the cursor's line, the call that the cursor is in, and a fault elsewhere.
func (e *editorScreen) message() (string, view.MarkSort) {
	f := e.file()
	if words := cmp.Or(e.notice, e.completer.summary()); words != "" {
		return words, view.NoMark
	}
	marks := f.marks()
	for _, m := range marks {
		if m.Line == f.Cursor().Line+1 {
			return strings.TrimSpace(strings.TrimSuffix(m.Cause, ".") + ".\n" + m.Remedy), sortOf(m)
		}
	}
	if call, found := f.helper().Call(); found {
		return call.Summary(), view.NoMark
	}
	if len(marks) > 0 {
		return fmt.Sprintf("Line %d: %s. F8 goes there.", marks[0].Line, marks[0].Cause), view.NoMark
	}
	return "", view.NoMark
}

func (e *editorScreen) due() time.Time {
	due := e.reviewer.due
	if side := e.runner.companion(); side != nil && (due.IsZero() || !side.due().IsZero() && side.due().Before(due)) {
		due = side.due()
	}
	return due
}

func (e *editorScreen) tick() {
	if hasCome(e.reviewer.due) {
		e.reviewer.tick()
	}
	if side := e.runner.companion(); side != nil && hasCome(side.due()) {
		side.tick()
	}
}

func (e *editorScreen) watched() *watcher { return e.files.watcher }
func (e *editorScreen) takeEdits()        { e.files.takeEdits() }
func (e *editorScreen) resume()           {}
func (e *editorScreen) helpIntro() string { return "" }
