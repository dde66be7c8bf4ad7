package app

import (
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// mostTurnDigits keeps a typed turn within an int of 32 bits.
const mostTurnDigits = 9

// timeline is the panel that moves through a game's history.
type timeline struct {
	view.Timeline
	game *gameScreen
}

func openTimeline(g *gameScreen) {
	g.pause()
	g.app.stack.push(&timeline{game: g})
}

func (t *timeline) commands() commandTable {
	const toTheEnd = 1 << 30
	by := func(steps int) func() { return func() { t.game.history.goBy(steps) } }
	return commandTable{
		{keys: keys("left", "h", "wheel-up"), barKey: "←→", bar: "One step", when: always, do: by(-1)},
		{keys: keys("right", "l", "wheel-down"), when: always, do: by(1)},
		{keys: keys("up"), barKey: "↑↓", bar: "Ten", when: always, do: by(-10)},
		{keys: keys("down"), when: always, do: by(10)},
		{keys: keys("pgup"), when: always, do: by(-100)},
		{keys: keys("pgdn"), when: always, do: by(100)},
		{keys: keys("home"), barKey: "Home/End", bar: "Ends", when: always, do: by(-toTheEnd)},
		{keys: keys("end"), when: always, do: by(toTheEnd)},
		{barKey: "0-9", bar: "Go to turn", when: always},
		{keys: keys("backspace"), when: t.Typed != "", do: func() { t.Typed = t.Typed[:len(t.Typed)-1] }},
		{keys: keys("enter"), bar: "OK", when: always, do: t.submit},
		{keys: keys("esc", "f7", "g"), when: always, do: t.close},
	}
}

// press stays open for a click or a command of the layers below. Any other key is a move, which closes it.
func (t *timeline) press(event screen.Event) bool {
	key := event.Key
	step, onBar := t.At(event.X, event.Y)
	isDigit := len(key) == 1 && key >= "0" && key <= "9"
	switch {
	case t.commands().run(key):
	case onBar:
		t.game.history.goTo(step)
	case isDigit && len(t.Typed) < mostTurnDigits:
		t.Typed += key
	case key == "click" || t.game.app.stack.commands().hasKey(key):
		return false
	default:
		t.close()
		return false
	}
	return true
}

func (t *timeline) submit() {
	if t.Typed != "" {
		t.game.history.goToTurn(t.Typed)
	}
	t.close()
}

func (t *timeline) close() { t.game.app.stack.remove(t) }

func (t *timeline) keyBar() []view.Hint { return t.commands().keyBar() }

func (t *timeline) addTo(scene *view.Scene) {
	run := t.game.run
	t.First, t.Present, t.Last = run.Span()
	t.FirstTurn, t.LastTurn = run.TurnOf(t.First), run.TurnOf(t.Last)
	scene.Timeline = &t.Timeline
}
