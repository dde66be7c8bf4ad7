package app

import (
	"fmt"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
)

// history moves a game back and forth in time: undo and redo, a retry, and the playing of a recording.
type history struct {
	game        *gameScreen
	retrying    bool // the game's pace presses the undone keys in place of waits
	toldOfDrift bool
}

// goTo moves through the history, as far toward a step as it reaches.
func (h *history) goTo(step int) {
	g := h.game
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
		h.endReplay()
	case afterLast:
		g.app.notify("There is nothing to redo.")
	default:
		h.afterJump(g.run.GoTo(max(first, min(step, last))))
	}
}

func (h *history) goBy(steps int) {
	_, present, _ := h.game.run.Span()
	h.goTo(present + steps)
}

func (h *history) goToTurn(typed string) {
	g := h.game
	turn, err := strconv.Atoi(typed)
	if err != nil {
		g.app.notify(fmt.Sprintf("%q is not the number of a turn.", typed))
		return
	}
	h.goTo(g.run.StepOf(turn))
	h.goToEndOfTurn()
	if g.run.World.Turn() != turn && g.app.stack.popup() == nil {
		g.app.notify(fmt.Sprintf("The timeline has no turn %d. This is the nearest.", turn))
	}
}

// goToEndOfTurn goes past the further actions that a fast player took in the present turn.
func (h *history) goToEndOfTurn() {
	run := h.game.run
	_, present, last := run.Span()
	for next := present + 1; next <= last && turnIsOpen(run) && h.game.app.stack.popup() == nil; next++ {
		h.goTo(next)
	}
}

// afterJump comes after a move through the history. An ending that it arrives at is not announced again.
func (h *history) afterJump(err error) {
	g := h.game
	g.endAnnounced = !g.playable()
	g.messagesRead = g.messagesBeforeThisTurn()
	g.camera.Follow()
	g.pace.useTicks(g.run.World.Rules().Ticks) // A parameter may have set them.
	if err != nil {
		g.fail(err)
	} else if g.replaying() && g.run.Drift() > 0 && !h.toldOfDrift {
		const notice = "From turn %d the minds now choose otherwise. This shows what was recorded."
		h.toldOfDrift = true
		g.app.notify(fmt.Sprintf(notice, g.run.Drift()))
	}
}

// retry presses the undone keys again, so that the same moment is played with the scripts as they are now.
func (h *history) retry() {
	g := h.game
	switch {
	case len(g.run.Undone()) == 0:
		g.app.notify("Undo some turns first. Retry presses their keys again.")
	case g.reloader.brokenEdit != nil:
		g.app.notify("Mend the fault first, or close it with Esc to retry with the old code.")
	default:
		h.retrying = true
		g.pace.start()
	}
}

func (h *history) retryNext() {
	g := h.game
	g.play(func() (engine.Key, bool, error) {
		key, err := g.run.Retry()
		return key, true, err
	})
	if len(g.run.Undone()) == 0 || !g.playable() {
		g.pause()
	}
}

func (h *history) stopRetrying() {
	if h.retrying {
		h.game.pause()
	}
}

func (h *history) replayNext() {
	g := h.game
	_, present, last := g.run.Span()
	if present == last {
		h.endReplay()
		return
	}
	h.afterJump(g.run.GoTo(present + 1))
	g.pauseAtBreakpoint()
}

// endReplay shows the error that ended the recording, if one did.
func (h *history) endReplay() {
	g := h.game
	g.pause()
	if err := g.run.Finish(nil); err != nil {
		g.fail(err)
		return
	}
	g.app.notify("The recording ends here. Go back, or take over with p. Hash " + text.Hash(g.run.World.Hash()) + ".")
}

func (h *history) takeOver() {
	g := h.game
	g.pause()
	if err := g.run.TakeOver(); err != nil {
		g.fail(err)
		return
	}
	g.reloader.watchFiles()
	g.app.notify("It is your game now.")
}
