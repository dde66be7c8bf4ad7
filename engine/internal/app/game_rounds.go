package app

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/session"
)

// knowsItsMap reports whether the game can be played from its start. That of a save may have lost its map.
func (g *gameScreen) knowsItsMap() bool {
	return g.loaded() && !g.replaying() && g.run.Afresh().File != ""
}

func (g *gameScreen) hasLevels() bool { return g.knowsItsMap() && g.run.Map.Levels > 1 }

// restart plays the same map from its start, reading the files again. If they have a fault, this game goes on.
func (g *gameScreen) restart(seed uint64) {
	a := g.app
	next := g.withSameSettings(seed)
	g.failure = nil
	a.output.clear()
	err := next.load()
	if err != nil && g.loaded() {
		g.fail(err)
		a.driver.recovered(g)
		return
	}
	switch {
	case g.inspector.isOpen():
		a.switchTo(next, next.inspector)
	case g.params.isOpen() && next.params.isOffered():
		a.switchTo(next, next.params)
	default:
		a.switchTo(next)
	}
	if a.previous.has(g) {
		a.driver.showTip("B, or the menu, goes back to the game that you left.")
	}
	next.params.tellOfCarried()
	next.begin(err)
}

// withSameSettings returns a new game of the same map, which keeps what the user has chosen in this one.
func (g *gameScreen) withSameSettings(seed uint64) *gameScreen {
	next := newGame(g.app, g.options, seed)
	next.replay = g.replay
	next.isNewRound = true
	next.fromEditor, next.errorsOpenEditor = g.fromEditor, g.errorsOpenEditor
	next.saver.savedAs = g.saver.savedAs
	next.pace = g.pace
	next.breakpoints = g.breakpoints
	next.showGraph = g.showGraph
	next.graphPage = g.graphPage
	next.camera.Reveal = g.camera.Reveal
	next.camera.Overview = g.camera.Overview
	*next.inspector = *g.inspector
	next.inspector.game = next
	next.params.inherit(g.params)
	return next
}

func (g *gameScreen) anotherRound() {
	if g.loaded() && g.run.FromSave() {
		loadGame(g.app, g.run.Afresh())
	} else {
		g.restart(g.app.driver.nextSeed(g.seed))
	}
}

func (g *gameScreen) playLevel(number int) {
	o := g.run.Afresh()
	o.Level = number
	ifBroken := commandTable{closeChoice("Stay on this level")}
	if number < g.run.Map.Levels {
		ifBroken = append(ifBroken, choice("Go on to the one after", func() { g.playLevel(number + 1) }, ">"))
	}
	loadGame(g.app, o, ifBroken...)
}

// chooseLevel returns the prompt that it has opened, or nil after an error.
func (g *gameScreen) chooseLevel() *prompt {
	titles, err := session.Levels(g.run.Afresh())
	if err != nil {
		g.showError("The levels cannot be listed", err)
		return nil
	}
	for i, title := range titles {
		titles[i] = fmt.Sprintf("%d  %s", i+1, title)
	}
	p := openPrompt(g.app, "Levels", "Choose a level, or type its number.", "", func(typed string) {
		number, err := strconv.Atoi(strings.Fields(typed)[0])
		if err != nil || number < 1 {
			g.app.notify(fmt.Sprintf("%q is not the number of a level.", typed))
			return
		}
		g.playLevel(number)
	})
	p.suggest(titles, min(g.run.Map.Level, len(titles))-1)
	return p
}

// announceEnd says how the game ended, and offers another round.
func (g *gameScreen) announceEnd() {
	g.endAnnounced = true
	g.pause()
	g.forgetProgress()
	table := g.commands()
	choices := table.named("new", "restart", "undo", "levels", "editor", "lesson", "maps", "quit")
	if g.run.World.Status() == engine.Won {
		choices = append(table.named("onward"), choices...)
	}
	if g.run.World.Status() == engine.Stopped && !g.params.isOpen() { // It is a model, whose user has more to try.
		choices = append(choices, table.named("params")...)
	}
	if g.run.World.Status() == engine.Stopped && !g.showGraph {
		choices = append(choices, table.named("graph")...)
	}
	g.app.driver.showEnding(g, choices)
}

// backToStart opens the start screen on this game's project.
func (g *gameScreen) backToStart() {
	dir := g.app.options.Dir
	if g.loaded() && g.run.Project.Example != "" {
		dir = cmp.Or(g.options.Dir, dir)
	} else if g.loaded() && g.run.Project.Dir != "." {
		dir = g.run.Project.Dir
	}
	if err := openStart(g.app, dir); err != nil {
		g.fail(err)
	}
}
