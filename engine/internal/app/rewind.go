package app

import (
	"fmt"
	"slices"
	"strconv"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// goTo moves through the history, as far toward a step as it reaches.
func (a *App) goTo(step int) {
	g := a.game
	g.pause()
	first, present, last := g.run.Span()
	switch {
	case step < first && present == first && first > 0:
		a.notify("The turns before this one have been forgotten. --max-history keeps more.")
	case step < first && present == first:
		a.notify("There is nothing to undo.")
	case step > last && present == last && g.run.Replaying():
		a.endReplay()
	case step > last && present == last:
		a.notify("There is nothing to redo.")
	default:
		a.arrive(g.run.GoTo(max(first, min(step, last))))
	}
}

func (a *App) goBy(steps int) {
	_, present, _ := a.game.run.Span()
	a.goTo(present + steps)
}

// arrive comes after a move through the history. An ending that is passed on the way is not announced again.
func (a *App) arrive(err error) {
	g := a.game
	g.over, g.read = !g.playable(), g.saidBeforeThisTurn()
	g.camera.Follow()
	if err != nil {
		a.fail(err)
	} else if g.run.Replaying() && g.run.Drift() > 0 && !g.toldOfDrift {
		g.toldOfDrift = true
		a.notify(fmt.Sprintf("From turn %d the minds now choose otherwise. This shows what was recorded.", g.run.Drift()))
	}
}

// retry presses the undone keys again, so that the same moment is played with the scripts as they are now.
func (a *App) retry() {
	g := a.game
	switch {
	case len(g.run.Undone()) == 0:
		a.notify("Undo some turns first. Retry presses their keys again.")
		return
	case g.files.broken != nil && !a.plain():
		a.notify("Mend the fault first, or close it with Esc to retry with the old code.")
		return
	case g.files.broken != nil:
		a.notify("Mend the fault first.")
		return
	}
	g.retrying = true
	for a.plain() && g.retrying {
		a.playNext()
	}
	if g.retrying {
		g.pace.start()
	}
}

// endReplay shows the error that ended the recording, if one did.
func (a *App) endReplay() {
	a.game.pause()
	if err := a.game.run.Finish(nil); err != nil {
		a.fail(err)
	} else {
		a.notify("The recording ends here. Go back, or take over with p.")
	}
}

func (a *App) takeOver() {
	a.game.pause()
	if err := a.game.run.TakeOver(); err != nil {
		a.fail(err)
		return
	}
	a.game.watch()
	a.notify("It is your game now.")
}

func (a *App) openTimeline() {
	a.game.pause()
	if !a.plain() {
		a.game.timeline = &view.Timeline{}
		return
	}
	a.ask("Timeline", "Go to which turn?", "", nil, a.goToTurn)
}

func (a *App) goToTurn(digits string) {
	turn, err := strconv.Atoi(digits)
	if err != nil {
		a.notify(fmt.Sprintf("%q is not the number of a turn.", digits))
		return
	}
	run := a.game.run
	if a.goTo(run.StepOf(turn)); run.World.Turn() != turn && a.dialog == nil {
		a.notify(fmt.Sprintf("The timeline has no turn %d. This is the nearest.", turn))
	}
}

func (g *game) updateTimeline() {
	if t := g.timeline; t != nil {
		t.First, t.Present, t.Last = g.run.Span()
		t.FirstTurn, t.LastTurn = g.run.TurnOf(t.First), g.run.TurnOf(t.Last)
	}
}

var timelineHints = []view.Hint{{Key: "←→", Label: "One step"}, {Key: "↑↓", Label: "Ten"}, {Key: "Home/End", Label: "Ends"}, {Key: "0-9", Label: "Go to turn"}, {Key: "Enter", Label: "OK"}}

var timelineMoves = map[string]int{
	"left": -1, "right": 1, "h": -1, "l": 1, "wheel-up": -1, "wheel-down": 1, "up": -10, "down": 10, "pgup": -100, "pgdn": 100, "home": -1 << 30, "end": 1 << 30,
}

// pressInTimeline reports whether the key was used up.
func (a *App) pressInTimeline(event screen.Event) bool {
	g, key := a.game, event.Key
	t := g.timeline
	step, onBar := t.At(event.X, event.Y)
	switch {
	case timelineMoves[key] != 0:
		a.goBy(timelineMoves[key])
	case onBar:
		a.goTo(step)
	case len(key) == 1 && key >= "0" && key <= "9" && len(t.Typed) < 9:
		t.Typed += key
	case key == "backspace" && t.Typed != "":
		t.Typed = t.Typed[:len(t.Typed)-1]
	case key == "enter" && t.Typed != "":
		a.goToTurn(t.Typed)
		g.timeline = nil
	case key == "enter" || key == "esc" || slices.Contains(commandNamed("timeline").keys, key):
		g.timeline = nil
	case a.commandFor(key) == nil && key != "click":
		g.timeline = nil
		return false
	default:
		return false
	}
	return true
}
