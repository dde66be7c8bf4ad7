package app

import (
	"strconv"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// lineMode is the driver for pipes and dumb terminals: a line of words comes in, and the whole map goes out. It has
// no clock, and its only page is a game that has loaded. linemode_words.go reads the words.
type lineMode struct {
	app    *App
	report func(error)
	words  []string // the rest of the line
}

// yesOrNo is a question that takes the place of the usual prompt. The first word of the next line answers it.
type yesOrNo struct {
	dialog
	question  string
	otherwise func() // is called if that word is no answer
}

// draw shows each message once, and a popup's text in place of the game.
func (l *lineMode) draw(*screen.Frame) *screen.Frame {
	g := l.app.game()
	if l.app.stack.popup() == nil && !g.endAnnounced {
		g.afterMove(nil) // This asks again whether to play again, if the last line did not say.
	}
	var f *screen.Frame
	if text := l.popupText(); text != "" {
		f = view.Page(text)
	} else {
		f = l.drawGame(g)
	}
	f.Prompt = g.run.Prompt()
	if asked, ok := l.app.stack.popup().(*yesOrNo); ok {
		f.Prompt = asked.question
	}
	return f
}

func (l *lineMode) popupText() string {
	if p, ok := l.app.stack.popup().(interface{ text() string }); ok {
		return p.text()
	}
	return ""
}

func (l *lineMode) drawGame(g *gameScreen) *screen.Frame {
	scene := g.scene()
	l.app.notice = ""
	g.messagesRead = g.run.World.MessageCount()
	return scene.Whole(g.camera.Reveal)
}

func (l *lineMode) read() screen.Event { return l.app.display.Read(time.Time{}) }

// move looks for edited files before each line, since there is no clock to do it by.
func (l *lineMode) move(event screen.Event) {
	if event.Line != "" {
		l.app.game().reloader.lookForEdits()
		l.takeLine(event.Line)
	}
}

func (*lineMode) hasClock() bool { return false }

// nextSeed counts up, so that the same input gives the same output.
func (*lineMode) nextSeed(present uint64) uint64 { return present + 1 }

// keyTaken leaves the messages unread, since one frame shows those of the whole line.
func (*lineMode) keyTaken(*gameScreen, int) {}

// interrupted drops the rest of the line, which was typed for a game that went otherwise.
func (l *lineMode) interrupted(*gameScreen, int) { l.words = nil }

// recovered keeps the error, for the exit code.
func (*lineMode) recovered(*gameScreen) {}

// showBusy shows nothing, since the output must not depend on the computer's speed.
func (*lineMode) showBusy(string) {}

// showTip shows nothing, since a tip names a window's keys and menu.
func (*lineMode) showTip(string) {}

func (l *lineMode) showError(err error, _ *dialog) { l.report(err) }

func (l *lineMode) showBrokenEdit(err error) { l.report(err) }

func (l *lineMode) showMapChanged(*gameScreen) { l.app.notify(mapChangedNotice) }

func (*lineMode) showMonster(g *gameScreen, id int) { explain(g, strconv.Itoa(id)) }

func (l *lineMode) showEnding(g *gameScreen, choices commandTable) {
	question := "Play again? (y or n)"
	if choices[0].name == "onward" {
		question = "Play the next level? (y or n)"
	}
	l.app.stack.push(&yesOrNo{
		dialog:    *newDialog(l.app, "", "", choice("", choices[0].do, "y", "yes"), choice("", l.app.quit, "n", "no")),
		question:  question,
		otherwise: func() { g.endAnnounced = false },
	})
}

func (l *lineMode) offerToContinue(g *gameScreen, old, fresh func()) {
	l.app.stack.push(&yesOrNo{
		dialog:   *newDialog(l.app, "", g.run.Map.Title, choice("", old, "y", "yes"), choice("", fresh, "n", "no")),
		question: "Continue the game that you left? (y or n)",
		otherwise: func() {
			l.words = nil
			l.offerToContinue(g, old, fresh)
		},
	})
}

func (l *lineMode) confirmOverwrite(warning string, write func()) {
	l.app.stack.push(&yesOrNo{
		dialog:    *newDialog(l.app, "", warning, choice("", write, "y", "yes"), choice("", func() {}, "n", "esc")),
		question:  "Overwrite it? (y or n)",
		otherwise: func() { l.report(fault.Errorf("that was no answer, so nothing was overwritten")) },
	})
}
