package app

import (
	"cmp"
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/edit/template"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/session"
)

// runner is what F5 does: it saves, and goes to the game or the lesson that the editor is over, or starts a game.
type runner struct {
	editor *editorScreen
	next   string // a new map, to run in the place of the present game; or ""
	last   string // the map that it last started, or ""

	preview *mapPreview // beside the editor while there is no game and no lesson; nil until it is wanted
}

func (r *runner) commands() commandTable {
	e := r.editor
	hasFile := !e.file().isWelcome
	lesson, inLesson := r.below().(*lessonScreen)
	side := r.companion()
	g, gameIsBeside := side.(*gameScreen)
	lessonIsBeside := inLesson && side != nil
	afterSaving := func(do func()) func() { return func() { e.files.saveAll(do) } }
	return commandTable{
		{name: "run", keys: keys("f5"), label: "Save and run", bar: "Run",
			when: hasFile, do: afterSaving(func() { r.run(false) })},
		{name: "restart", keys: keys("shift-f5", "f2"), label: "Run from the start",
			when: hasFile, do: afterSaving(func() { r.run(true) })},
		{name: "map", label: "Choose a map to run...", when: hasFile, do: afterSaving(func() { r.askForMap("") })},
		{name: "lesson", keys: keys("f6"), label: "The lesson's text", bar: "Text",
			when: inLesson, do: func() { r.showLessonText(lesson) }},
		{name: "scroll", keys: keys("alt-down", "alt-pgdn"), label: "Scroll the lesson down", bar: "Scroll it",
			barKey: "Alt-↓", when: lessonIsBeside, do: func() { scrollHalfAPage(lesson, 1) }},
		{keys: keys("alt-up", "alt-pgup"), label: "Scroll the lesson up",
			when: lessonIsBeside, do: func() { scrollHalfAPage(lesson, -1) }},
		{name: "beside", keys: keys("f6"), label: "Pause or run the game beside", bar: "Run beside",
			when: gameIsBeside && g.playable(), do: func() { g.pace.toggle() }},
	}
}

// below is the page that the editor covers, or nil.
func (r *runner) below() page {
	var below page
	for _, l := range r.editor.app.stack {
		if l == layer(r.editor) {
			break
		}
		if p, isPage := l.(page); isPage {
			below = p
		}
	}
	return below
}

// save is Ctrl-S. What runs beside the editor takes the change up at once.
func (r *runner) save() {
	r.editor.files.saveAll(func() {
		r.forgetPreview()
		if side := r.companion(); side != nil {
			side.takeSaves()
		}
		r.editor.notice = cmp.Or(r.editor.notice, "There are no changes to save.")
	})
}

// run comes when all has been saved.
func (r *runner) run(afresh bool) {
	f := r.editor.file()
	r.forgetPreview()
	g, isGame := r.below().(*gameScreen)
	lesson, isLesson := r.below().(*lessonScreen)
	isOtherMap := isGame && f.place.Folder == content.Maps && !g.reloader.mayUseMap(f.Path)
	switch {
	case isLesson:
		r.backToLesson(lesson)
	case content.IsTest(f.Path):
		r.runTests()
	case r.next != "":
		r.start(r.next)
	case isGame && !isOtherMap:
		r.backToGame(g, afresh)
	default:
		r.findMap()
	}
}

// backToLesson stays in the editor if the checks meet a fault in the reader's files. Otherwise it leaves the
// editor, even if the lesson is beside it, since the keys that a chapter's text asks for next are the lesson's.
func (r *runner) backToLesson(l *lessonScreen) {
	l.takeEdits()
	if l.fault != nil && r.editor.showFault(l.fault) {
		return
	}
	if r.editor.app.stack.popup() == nil {
		r.editor.close()
	}
}

// showLessonText turns the lesson beside the editor to its other page, or else covers the editor with its text.
func (r *runner) showLessonText(l *lessonScreen) {
	if r.companion() != nil {
		l.showPage(!l.OnWork)
	} else {
		openLessonText(r.editor.app, l)
	}
}

func scrollHalfAPage(l *lessonScreen, way int) { l.Page().Top += way * max(1, l.Page().PageLines()/2) }

// backToGame has the game take the changes up. It starts again if it is over, or if its map has changed.
func (r *runner) backToGame(g *gameScreen, afresh bool) {
	e := r.editor
	g.errorsOpenEditor = true
	if g.loaded() {
		g.reloader.lookForEdits()
	}
	if afresh || !g.playable() || g.reloader.hasOldMap {
		e.close()
		g.restart(g.seed)
		e.app.game().runIfOnlyToWatch()
		return
	}
	if g.reloader.brokenEdit != nil && e.showFault(g.reloader.brokenEdit) {
		return
	}
	e.close()
	if g.wasRunning {
		g.wasRunning = false
		g.pace.start()
	}
}

// findMap runs a map that uses the file, or asks for one.
func (r *runner) findMap() {
	e, f := r.editor, r.editor.file()
	name := f.place.MapToRun()
	if _, inProject := f.place.Disk.Within(r.last, f.place.Dir); name == "" && r.last != "" && inProject {
		name = r.last
	}
	if name != "" {
		r.start(name)
		return
	}
	found, _ := check.Project(f.place.Disk, f.Path, f.place.Limits, f.place.Embedded...)
	if len(found.Faults) == 0 || !f.Is(found.Faults[0].File) || !e.showFault(found.Faults[0]) {
		r.askForMap("No map is known to use " + f.name() + ".")
	}
}

// sortsWithMaps make what a file of each of these folders lacks to be run.
var sortsWithMaps = map[content.Folder]template.Sort{
	content.Minds: template.Monster, content.Races: template.YardFor, content.Games: template.Game,
}

func (r *runner) askForMap(words string) {
	e, place := r.editor, r.editor.file().place
	var choices commandTable
	_, hasMap := place.Project().Lookup(content.Maps, place.Name())
	if sort, found := sortsWithMaps[place.Folder]; found && !hasMap {
		choices = append(choices, choice("Make a new map to try it on", func() { r.makeMap(sort) }))
	}
	for _, path := range append(place.OwnMaps(), content.DefaultMap) {
		choices = append(choices, choice(path, func() { r.start(path) }))
	}
	openDialog(e.app, "Run which map?", words, choices...)
}

func (r *runner) makeMap(sort template.Sort) {
	place := r.editor.file().place
	made, err := sort.Files(place.Project(), place.Name())
	if err == nil {
		_, err = writeMissing(r.editor, made)
	}
	if err != nil {
		r.editor.app.showError("Not made", err)
		return
	}
	r.start(r.next)
}

// options open a map of the project of the file on screen.
func (r *runner) options(file string) session.Options {
	place := r.editor.file().place
	return session.Options{
		File: file, Dir: place.Dir, Disk: place.Disk, Limits: place.Limits, Embedded: place.Embedded,
		Print: r.editor.app.options.Print,
	}
}

// start puts a new game in the place of the one that the editor is over, or else in the editor's.
func (r *runner) start(file string) {
	a := r.editor.app
	r.next, r.last = "", file
	g := newGame(a, r.options(file), a.driver.nextSeed(0))
	old, hasGame := r.below().(*gameScreen)
	g.fromEditor = !hasGame || old.fromEditor
	g.errorsOpenEditor = true
	r.editor.close()
	if hasGame {
		a.switchTo(g)
	} else {
		a.stack = append(a.stack, g)
	}
	g.loadAndBegin()
	g.runIfOnlyToWatch()
}

// runIfOnlyToWatch starts the clock of a game in which the player, if there is one, has nothing to lose.
func (g *gameScreen) runIfOnlyToWatch() {
	isOnTop := g.app.stack.top() == layer(g)
	if isOnTop && g.playable() && (g.run.World.Player() == nil || g.run.GameName() == mapfile.DefaultGame) {
		g.pace.start()
	}
}

// runTests runs the file on screen, and puts the cursor on the first test that fails.
func (r *runner) runTests() {
	e := r.editor
	results, err := scenario.Test(r.options(e.file().Path), "")
	if err != nil {
		e.app.showError("Error", err)
		return
	}
	for _, result := range results.Tests {
		if result.Failure == nil {
			continue
		}
		if result.Failure.Fault == nil || !e.showFault(result.Failure.Fault) {
			place := fault.Place{File: result.File, Line: result.Line}
			e.showFault(place.Errorf("%s", result.Failure.Cause))
			openDialog(e.app, "Tests", results.String())
		}
		return
	}
	e.notify(fmt.Sprintf("All pass: %d of %d.", results.Passed, results.Passed))
}
