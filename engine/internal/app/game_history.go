package app

import (
	"fmt"
	"strconv"

	"monsterm/engine"
)

// goTo moves through the history, as far toward a step as it reaches.
func (g *gameScreen) goTo(step int) {
	g.pause()
	first, present, last := g.run.Span()
	beforeFirst := step < first && present == first
	afterLast := step > last && present == last
	switch {
	case beforeFirst && first > 0:
		g.app.notify("The turns before this one have been forgotten. --max-history keeps more.")
	case beforeFirst:
		g.app.notify("There is nothing to undo.")
	case afterLast && g.replaying():
		g.endReplay()
	case afterLast:
		g.app.notify("There is nothing to redo.")
	default:
		g.afterJump(g.run.GoTo(max(first, min(step, last))))
	}
}

func (g *gameScreen) goBy(steps int) {
	_, present, _ := g.run.Span()
	g.goTo(present + steps)
}

func (g *gameScreen) goToTurn(typed string) {
	turn, err := strconv.Atoi(typed)
	if err != nil {
		g.app.notify(fmt.Sprintf("%q is not the number of a turn.", typed))
		return
	}
	g.goTo(g.run.StepOf(turn))
	if g.run.World.Turn() != turn && g.app.stack.popup() == nil {
		g.app.notify(fmt.Sprintf("The timeline has no turn %d. This is the nearest.", turn))
	}
}

// afterJump comes after a move through the history. An ending that it arrives at is not announced again.
func (g *gameScreen) afterJump(err error) {
	g.endAnnounced = !g.playable()
	g.messagesRead = g.messagesBeforeThisTurn()
	g.camera.Follow()
	if err != nil {
		g.fail(err)
	} else if g.replaying() && g.run.Drift() > 0 && !g.toldOfDrift {
		const notice = "From turn %d the minds now choose otherwise. This shows what was recorded."
		g.toldOfDrift = true
		g.app.notify(fmt.Sprintf(notice, g.run.Drift()))
	}
}

// retry presses the undone keys again, so that the same moment is played with the scripts as they are now.
func (g *gameScreen) retry() {
	switch {
	case len(g.run.Undone()) == 0:
		g.app.notify("Undo some turns first. Retry presses their keys again.")
	case g.brokenEdit != nil:
		g.app.notify("Mend the fault first, or close it with Esc to retry with the old code.")
	default:
		g.retrying = true
		g.pace.start()
	}
}

func (g *gameScreen) retryNext() {
	g.play(func() (engine.Key, bool, error) {
		key, err := g.run.Retry()
		return key, true, err
	})
	if len(g.run.Undone()) == 0 || !g.playable() {
		g.pause()
	}
}

func (g *gameScreen) stopRetrying() {
	if g.retrying {
		g.pause()
	}
}

func (g *gameScreen) replayNext() {
	_, present, last := g.run.Span()
	if present == last {
		g.endReplay()
		return
	}
	g.afterJump(g.run.GoTo(present + 1))
	g.pauseAtBreakpoint()
}

// endReplay shows the error that ended the recording, if one did.
func (g *gameScreen) endReplay() {
	g.pause()
	if err := g.run.Finish(nil); err != nil {
		g.fail(err)
		return
	}
	g.app.notify("The recording ends here. Go back, or take over with p.")
}

func (g *gameScreen) takeOver() {
	g.pause()
	if err := g.run.TakeOver(); err != nil {
		g.fail(err)
		return
	}
	g.watchFiles()
	g.app.notify("It is your game now.")
}
