package app

import (
	"cmp"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// draw has room for one panel under the map. Each of those below takes the place of the ones before it.
func (g *gameScreen) draw(f *screen.Frame) {
	if !g.loaded() {
		return
	}
	scene := g.scene()
	scene.Notice = cmp.Or(scene.Notice, g.overviewHint(f))
	scene.Covered = g.app.stack.popup() != nil
	if g.app.output.open && g.hasTools() {
		scene.Panel = g.app.output.panel()
	}
	if g.showGraph {
		scene.Panel = view.Graph{Points: g.run.Series(), Page: g.graphPage}
	}
	for _, l := range g.app.stack.visible() {
		if p, ok := l.(panel); ok {
			p.addTo(&scene)
		}
	}
	if g.reloader.brokenEdit != nil {
		const title = "This edit has a fault, so the old code still runs"
		scene.Panel = view.Note{Title: title, Text: fault.All(g.reloader.brokenEdit)[0].Error()}
	}
	scene.Draw(f, &g.camera)
}

// scene is the game without any panel.
func (g *gameScreen) scene() view.Scene {
	scene := view.Scene{World: g.run.World, Title: g.run.Map.Title, Pace: g.pace.String(), Read: g.messagesRead}
	if g.replaying() {
		scene.Title = "Replay: " + scene.Title
	} else if g.pace.realTime && !g.playable() {
		scene.Pace = "" // A game that has ended is not "Paused".
	}
	scene.Canvas = g.canvas()
	scene.Notice = g.app.notice
	return scene
}

// canvas is what the game's script draws. An error there comes again with every frame, so it is told only once.
func (g *gameScreen) canvas() *canvas.Canvas {
	drawing, err := g.run.Draw()
	if err == nil {
		g.drawError = ""
		return drawing
	}
	e := fault.Of(err)
	if summary := e.Place.String() + e.Cause; summary != g.drawError {
		g.drawError = summary
		g.fail(err)
	}
	return drawing
}

func (g *gameScreen) messagesBeforeThisTurn() int {
	w := g.run.World
	count := w.MessageCount()
	for _, m := range w.Messages() {
		if m.Turn == w.Turn() {
			count--
		}
	}
	return count
}

func (g *gameScreen) showMessages() {
	log, colors := view.MessageLog(g.run.World)
	d := openDialog(g.app, "Messages", log)
	d.Colors = colors
	d.Scroll = listEnd
}

// toggleGraph brings the graph to the front if the inspector covers it.
func (g *gameScreen) toggleGraph() {
	g.showGraph = !g.showGraph || g.inspector.isOpen()
	g.inspector.close()
}

func (g *gameScreen) toggleOutput() {
	g.app.output.toggle()
	if g.app.output.open {
		g.inspector.close()
		g.params.close()
		g.showGraph = false
	}
}
