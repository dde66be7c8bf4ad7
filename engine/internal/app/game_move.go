package app

import (
	"errors"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// playKey plays a key, and reports whether the game's rules did anything with it.
func (g *gameScreen) playKey(key engine.Key) bool {
	return g.play(func() (engine.Key, bool, error) {
		taken, err := g.run.Press(key)
		return key, taken, err
	})
}

// play has press hand the run a key, and deals with what comes of it.
func (g *gameScreen) play(press func() (key engine.Key, taken bool, err error)) bool {
	if !g.playable() || g.replaying() {
		return false
	}
	messagesBefore := g.run.World.MessageCount()
	keysBefore := keysPlayed(g.run)
	g.destination = nil
	key, taken, err := press()
	if taken {
		g.app.driver.keyTaken(g, messagesBefore)
	}
	if keysPlayed(g.run) > keysBefore {
		g.app.driver.recovered(g)
		if key != engine.KeyWait {
			g.camera.Follow()
		}
	}
	g.afterMove(err)
	if err == nil {
		g.travelIfAsked()
	}
	return taken
}

// keysPlayed rises with each action of the player's, which may be less or more than a turn.
func keysPlayed(run *session.Run) int { return run.World.Inside(state.Access).KeysPlayed() }

// turnIsOpen reports whether a fast player has yet to act again in the present turn.
func turnIsOpen(run *session.Run) bool { return run.World.Inside(state.Access).TurnIsOpen() }

// afterMove deals with how a move came out: an error, a breakpoint, or the game's end.
func (g *gameScreen) afterMove(err error) {
	if err != nil {
		g.breakpoints.clear()
		g.fail(err)
		return
	}
	if g.run.HasForgotten() && !g.toldOfFullHistory {
		g.toldOfFullHistory = true
		g.app.notify("The history is full, so undo is forgetting the oldest turns.")
	}
	g.pauseAtBreakpoint()
	if !g.playable() && !g.endAnnounced {
		g.announceEnd()
	}
}

// due is never while a question is open. The clock goes on after the answer.
func (g *gameScreen) due() time.Time {
	if g.asking() && !g.history.retrying {
		return time.Time{}
	}
	return g.pace.due
}

// tick plays the turns that are due, but stops in time for the next frame.
func (g *gameScreen) tick() {
	messagesBefore := g.run.World.MessageCount()
	for start := time.Now(); time.Since(start) < frameTime && !g.due().IsZero() && g.pace.take(time.Now()); {
		turn := g.run.World.Turn()
		g.playNext()
		g.pace.count(g.run.World.Turn() - turn - 1) // A slow player's key passes more turns than the one that was due.
	}
	g.messagesRead = messagesBefore
}

func (g *gameScreen) step() {
	g.pause()
	g.playNext()
}

// playNext plays one step without a key from the user: of a recording, of a retry, or else a tick.
func (g *gameScreen) playNext() {
	switch {
	case g.replaying():
		g.history.replayNext()
	case g.history.retrying:
		g.history.retryNext()
	default:
		g.playTurn()
	}
}

// playTurn plays the key of a tick, and for a fast player as many more as end the turn, unless the game pauses.
func (g *gameScreen) playTurn() {
	messagesBefore := g.run.World.MessageCount()
	for pauses := g.pauses; g.pauses == pauses; {
		keysBefore := keysPlayed(g.run)
		g.playKey(g.nextQueuedKey())
		if g.asking() {
			return
		}
		if keysPlayed(g.run) <= keysBefore {
			g.pause() // This game does not move by itself.
			return
		}
		g.app.driver.keyTaken(g, messagesBefore)
		if !turnIsOpen(g.run) {
			return
		}
	}
}

func (g *gameScreen) pause() {
	g.pauses++
	g.pace.pause()
	g.history.retrying = false
	g.typed = nil
}

// pauseAtBreakpoint pauses if the step that has just been played met one.
func (g *gameScreen) pauseAtBreakpoint() {
	hit := g.breakpoints.hit
	if hit == nil {
		return
	}
	g.breakpoints.clear()
	if !g.hasTools() {
		return
	}
	g.pause()
	g.app.notify(hit.notice)
	g.app.driver.interrupted(g, hit.who)
}

func (g *gameScreen) togglePauseOnDeath() {
	g.breakpoints.onDeath = !g.breakpoints.onDeath
	g.breakpoints.watchDeaths(g.run)
	if g.breakpoints.onDeath {
		g.app.notify("The game will pause when anyone dies.")
	} else {
		g.app.notify("Deaths no longer pause the game.")
	}
}

// fail pauses the game at an error. It never ends the program.
func (g *gameScreen) fail(err error) {
	wasRunning := g.pace.running()
	g.pause()
	g.app.driver.interrupted(g, 0)
	if errors.Is(err, session.ErrStopped) && g.loaded() {
		// The user has stopped a turn, and the run has gone back to the last whole one.
		g.breakpoints.clear()
		g.app.notify("Stopped. " + g.app.busy.slowest())
		return
	}
	g.failure = err
	g.wasRunning = wasRunning && !g.runsByItself()
	if g.showInEditor(err) {
		return
	}
	g.showError("Error", err, g.choicesAfterError()...)
	g.errorPopup = g.app.stack.popup()
}

// showInEditor reports whether the editor has taken an error. While the user is typing, the cursor stays.
func (g *gameScreen) showInEditor(err error) bool {
	e := g.app.editor
	if !g.app.editing() {
		inExample := g.loaded() && g.run.Project.Example != ""
		return g.errorsOpenEditor && !inExample && e.showFault(err)
	}
	first := fault.All(err)[0]
	if f := e.file(); f.Is(first.File) && !f.Modified() {
		f.markFault(first)
	}
	e.notify("The game has stopped at " + first.Place.String() + ": " + first.Message())
	return true
}

func (g *gameScreen) choicesAfterError() (choices commandTable) {
	if g.loaded() {
		choices = append(choices, closeChoice("Look at the map, as it was before"))
	}
	if !g.replay {
		choices = append(choices, choice("Edit the file", g.reloader.edit, "E"))
	}
	wayOut := "maps"
	if g.fromEditor {
		wayOut = "editor"
	} else if g.inLesson() {
		wayOut = "lesson"
	}
	return append(choices, g.commands().named("restart", wayOut, "quit")...)
}

// showError leads back to the failure of a game that has not loaded, which has no map to go back to.
func (g *gameScreen) showError(title string, err error, choices ...command) {
	d := errorDialog(g.app, title, err, choices...)
	if !g.loaded() {
		d.instead = func() { g.fail(g.failure) }
	}
	g.app.driver.showError(err, d)
}
