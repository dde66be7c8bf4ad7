package app

import (
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// draw returns the frame that it was given, unless it needs one of another size.
func (a *App) draw(f *screen.Frame) *screen.Frame {
	if a.plain() {
		return a.drawPlain()
	}
	if width, height := a.screen.Size(); f.Width != width || f.Height != height {
		f = screen.NewFrame(width, height)
	}
	switch {
	case a.tooSmall():
		view.DrawTooSmall(f)
		return f
	case a.lobby != nil:
		a.lobby.Preview = a.lobby.preview.scene()
		a.lobby.Draw(f)
	case inLesson(a):
		a.lesson.Preview = a.lesson.preview.scene()
		a.lesson.Draw(f)
	case a.game.run != nil:
		a.scene().Draw(f, &a.game.camera)
	}
	if a.dialog != nil {
		a.dialog.Draw(f)
	}
	view.DrawBar(f, a.hints())
	return f
}

// scene is the game with the one panel that matters most.
func (a *App) scene() view.Scene {
	g := a.game
	g.updateTimeline()
	scene := g.scene()
	scene.Canvas = a.canvas()
	if scene.Notice = a.notice; g.chosen.open {
		scene.Chosen = new(g.inspector(panelDecisions))
	}
	switch table := g.chosen.table; {
	case g.files.broken != nil:
		scene.Panel = g.files.panel()
	case g.chosen.open && table != nil:
		table.World, table.Chosen, scene.Panel = g.run.World, g.chosen.id, table
	case g.chosen.open:
		scene.Panel = scene.Chosen
	case g.graph:
		first, present := g.run.Kept()
		scene.Panel = view.Graph{First: first, Last: present, At: g.run.CensusOf}
	case a.output.open:
		scene.Panel = a.output.panel()
	}
	return scene
}

// canvas is what the game draws. An error there comes again with every frame, so it is told only once.
func (a *App) canvas() *canvas.Canvas {
	g := a.game
	drawing, err := g.run.Draw()
	if err == nil {
		g.drawFault = ""
	} else if e := fault.Of(err); e.Place.String()+e.Cause != g.drawFault {
		g.drawFault = e.Place.String() + e.Cause
		a.fail(err)
	}
	return drawing
}

// drawPlain shows each message once, and a dialog's text in place of the game.
func (a *App) drawPlain() (f *screen.Frame) {
	g := a.game
	if a.dialog == nil && !g.over {
		a.settle(nil)
	}
	if a.dialog != nil && a.dialog.Text != "" {
		f = view.Page(a.dialog.Text)
	} else {
		scene := g.scene()
		scene.Canvas, scene.Notice, a.notice = a.canvas(), a.notice, ""
		g.markRead()
		f = scene.Whole(g.camera.Reveal)
	}
	if f.Prompt = g.run.Prompt(); a.dialog != nil && a.dialog.question != "" {
		f.Prompt = a.dialog.question
	}
	return f
}
