package app

import (
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

const (
	// editorColumns is the least that the editor keeps for itself, and the most that it gives away.
	editorColumns = 80
	// wideWindow is the width from which something runs beside the editor.
	wideWindow = 130
)

// companion is what runs beside the editor: a game, a lesson, or a preview of the file's map. It gets no keys.
type companion interface {
	// drawBeside leaves the last row for the key bar.
	drawBeside(*screen.Frame)
	due() time.Time
	tick()
	// takeSaves comes when the editor has saved.
	takeSaves()
}

// companion is nil if the window is too narrow for one.
func (r *runner) companion() companion {
	display := r.editor.app.display
	if display == nil || r.editor.file().isWelcome {
		return nil
	}
	if width, _ := display.Size(); width < wideWindow {
		return nil
	}
	if side, isCompanion := r.below().(companion); isCompanion {
		return side
	}
	if r.preview == nil || r.preview.file != r.editor.file() {
		r.preview = r.startPreview()
	}
	return r.preview
}

func (r *runner) forgetPreview() { r.preview = nil }

// mapPreview plays the start of the map that F5 would run.
type mapPreview struct {
	preview preview
	file    *openFile
	title   string
	problem string // why there is nothing to see
	camera  view.Camera
}

func (r *runner) startPreview() *mapPreview {
	f := r.editor.file()
	p := &mapPreview{file: f, problem: "When you save a file that a map uses, that map plays here."}
	p.camera.Reveal = true
	name := f.place.MapToRun()
	if name == "" || !f.OnDisk() {
		return p
	}
	o := r.options(name)
	o.Print = nil
	setup, err := session.Load(o)
	if err == nil {
		p.title = setup.Map.Title
		err = p.preview.start(setup, nil)
	}
	p.note(err)
	return p
}

func (p *mapPreview) note(err error) {
	if err != nil {
		p.preview, p.problem = preview{}, fault.All(err)[0].Error()
	}
}

func (p *mapPreview) due() time.Time { return p.preview.due }
func (p *mapPreview) tick()          { p.note(p.preview.tick()) }
func (p *mapPreview) takeSaves()     {}

func (p *mapPreview) drawBeside(f *screen.Frame) {
	scene := p.preview.scene()
	if scene == nil {
		view.DrawWords(f, p.problem)
		return
	}
	scene.Title = p.title
	scene.Draw(f, &p.camera)
}

func (g *gameScreen) drawBeside(f *screen.Frame) {
	if !g.loaded() {
		view.DrawWords(f, "The game has not started. F5 tries again.")
		return
	}
	scene := g.scene()
	scene.Notice = ""
	if g.reloader.brokenEdit != nil {
		scene.Notice = "This edit has a fault, so the old code still runs."
	} else if g.reloader.hasOldMap {
		scene.Notice = "The map has changed. F5 plays the new one."
	}
	scene.Draw(f, &g.camera)
}

func (g *gameScreen) takeSaves() {
	if !g.loaded() {
		return
	}
	g.reloader.lookForEdits()
	if g.wasRunning && g.failure == nil {
		g.wasRunning = false
		g.pace.start()
	}
}

func (l *lessonScreen) drawBeside(f *screen.Frame) {
	l.drawWith(f, "Well done. F5 leaves the editor, and then n goes on to the next chapter.")
}

// takeSaves checks the work, and stays on the page that the reader is on.
func (l *lessonScreen) takeSaves() {
	if err := l.check(); err != nil {
		l.app.showError("Error", err)
	}
}
