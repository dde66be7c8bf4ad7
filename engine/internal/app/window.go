package app

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// window is the driver for a screen that has a size, single keys and a clock. It draws the stack, and hands it keys.
// A game that runs beside the editor opens nothing, since that would take the keys that are being typed.
type window struct {
	app   *App
	shown *screen.Frame // a copy of the last frame, which the busy sign is drawn over; nil before the first

	lastEvent time.Time
}

func (w *window) tooSmall() bool {
	width, height := w.app.display.Size()
	return width < view.MinWidth || height < view.MinHeight
}

func (w *window) draw(f *screen.Frame) *screen.Frame {
	a := w.app
	if width, height := a.display.Size(); f.Width != width || f.Height != height {
		f = screen.NewFrame(width, height)
	}
	if w.tooSmall() {
		view.DrawTooSmall(f)
	} else {
		w.drawPage(f)
		if p := a.stack.popup(); p != nil {
			p.drawOver(f)
		}
		view.DrawBar(f, a.stack.top().keyBar())
	}
	w.shown = f.Clone()
	return f
}

// drawPage may find that the game's own drawing fails, and opens a popup or the editor.
func (w *window) drawPage(f *screen.Frame) {
	page := w.app.stack.page()
	page.draw(f)
	if page != w.app.stack.page() {
		f.Erase()
		w.app.stack.page().draw(f)
	}
	f.Typing = w.app.editing()
}

// due is when the page moves by itself, or zero if it will not.
func (w *window) due() time.Time {
	if w.app.stack.popup() != nil || w.tooSmall() {
		return time.Time{}
	}
	return w.app.stack.page().due()
}

// read waits for a key, a turn that is due, or an edited file.
func (w *window) read() screen.Event {
	a := w.app
	page := a.stack.page()
	for {
		due := w.due()
		files := page.watched()
		if files == nil || files.canWaitFor(due) || w.filesAreStill() {
			return a.display.Read(due)
		}
		event := a.display.Read(files.due)
		if hasCome(files.due) && files.poll() {
			a.busy.reset()
			page.takeEdits()
			return event
		}
		if event != (screen.Event{}) {
			return event
		}
	}
}

// filesAreStill reports whether any edit must have been found by now.
func (w *window) filesAreStill() bool {
	return w.app.options.OwnDisk && time.Since(w.lastEvent) > 4*pollPeriod
}

func (w *window) move(event screen.Event) {
	a := w.app
	if event.Key != "" {
		w.lastEvent = time.Now()
	}
	if event.Key == "click" && w.shown != nil && event.Y == w.shown.Height {
		event = screen.Event{Key: keyInBar(a.stack.top().keyBar(), w.shown.Width, event.X)}
	}
	if a.stack.top() != layer(a.editor) {
		event.Key = screen.Simplified(event.Key)
	}
	if event.Key != "" && event.Key != screen.Resized && !w.tooSmall() {
		a.notice = ""
		a.stack.press(event)
	}
	if !a.done && hasCome(w.due()) {
		a.stack.page().tick()
	}
}

// hasCome reports whether a time is now or past. The zero time stands for never.
func hasCome(t time.Time) bool { return !t.IsZero() && !time.Now().Before(t) }

func (*window) hasClock() bool { return true }

// PickSeed picks a seed that is short enough to read off the screen.
func PickSeed() uint64 { return 1 + rand.Uint64N(99_999) }

func (*window) nextSeed(present uint64) uint64 {
	for {
		if seed := PickSeed(); seed != present {
			return seed
		}
	}
}

// keyTaken leaves only the messages of the latest key bright.
func (*window) keyTaken(g *gameScreen, messagesBefore int) { g.messagesRead = messagesBefore }

func (w *window) interrupted(g *gameScreen, who int) {
	if who != 0 {
		w.showMonster(g, who)
	}
}

func (*window) recovered(g *gameScreen) { g.failure = nil }

func (w *window) showBusy(sign string) {
	if w.shown == nil {
		w.shown = screen.NewFrame(w.app.display.Size())
	}
	f := w.shown.Clone()
	view.DrawBusy(f, sign)
	w.app.display.Show(f)
}

func (w *window) showTip(tip string) { w.app.notify(tip) }

func (w *window) showError(_ error, d *dialog) { w.app.stack.push(d) }

// showBrokenEdit has nothing to add, since the game draws the error in a panel until it is mended.
func (*window) showBrokenEdit(error) {}

func (w *window) showMapChanged(g *gameScreen) {
	if w.app.editing() {
		return
	}
	if _, typing := w.app.stack.popup().(*prompt); typing {
		w.app.notify(mapChangedNotice) // A dialog would throw away what has been typed.
		return
	}
	choices := append(g.commands().named("restart"), closeChoice("Go on with the old map"))
	openDialog(w.app, "The map has changed", "The game in progress still has the old one.", choices...)
}

func (w *window) showMonster(g *gameScreen, id int) {
	if !w.app.editing() {
		g.inspector.open(id)
	}
}

func (w *window) showEnding(g *gameScreen, choices commandTable) {
	const messagesShown = 3
	if w.app.editing() {
		return
	}
	world := g.run.World
	drawing, _ := g.run.Draw() // The next frame shows an error.
	title := view.Scene{World: world, Canvas: drawing}.Ending()
	var lines, colors []string
	for _, m := range world.Messages()[max(0, len(world.Messages())-messagesShown):] {
		if m.Turn == world.Turn() {
			for line := range strings.SplitSeq(m.Text, "\n") {
				lines = append(lines, line)
				colors = append(colors, m.Color)
			}
		}
	}
	lines = append(lines, fmt.Sprintf("The game ended in turn %d.", world.Turn()))
	d := openDialog(w.app, title, strings.Join(lines, "\n"), append(choices, closeChoice("Look at the map"))...)
	d.Colors = colors
	d.Low = true
	d.ignoreKeysUntil = g.pace.keysReleased()
}

func (w *window) offerToContinue(g *gameScreen, old, fresh func()) {
	openDialog(w.app, g.run.Map.Title, "", choice("Continue", old, "c"), choice("New game", fresh, "n", "esc"))
}

func (w *window) confirmOverwrite(warning string, write func()) {
	openDialog(w.app, "Overwrite?", warning,
		choice("No, keep it", func() {}, "n", "esc"),
		choice("Yes, overwrite it", write, "y"))
}
