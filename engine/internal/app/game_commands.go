package app

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/view"
)

// commands is the game's table of keys. Of two commands with one key, the first that can be used gets it.
func (g *gameScreen) commands() commandTable {
	dismiss := command{
		name: "dismiss", keys: keys("esc"), bar: "Close", pinned: true,
		when: g.reloader.brokenEdit != nil, do: func() { g.reloader.brokenEdit = nil },
	}
	levels := command{
		name: "levels", keys: keys("c"), label: "Choose a level", bar: "Levels",
		when: g.hasLevels(), do: func() { g.chooseLevel() },
	}
	explore := command{
		name: "explore", keys: keys("x"), label: "Explore, until a foe comes into sight",
		when: g.canTravel() && g.run.World.Rules().Fog, do: g.explore,
	}
	menu := menuCommand(g.app)
	if g.asking() || g.playable() && !g.replaying() && g.listsKey(string(engine.KeyEscape)) {
		menu.keys = keys("f12")
	}
	table := slices.Concat(
		commandTable{helpCommand(g.app), dismiss, menu, levels, explore},
		g.graphCommands(),
		g.paceCommands(),
		commandTable{g.overviewCommand()},
		g.historyCommands(),
		g.debugCommands(),
		g.fileCommands(),
		g.roundCommands(),
		g.displayCommands(),
		g.leaveCommands(),
	)
	if !g.hasTools() {
		for i := range table {
			table[i].when = table[i].when && !slices.Contains(authorsCommands, table[i].name)
		}
	}
	return table
}

// authorsCommands are those that game.debug = false takes away. Even a restart would show the same dungeon again.
var authorsCommands = []string{
	"run", "step", "faster", "slower", "retry", "timeline", "why", "table", "graph", "deaths", "edit", "keep",
	"restart", "go-back", "reveal", "output", "params", "manual",
}

func (g *gameScreen) paceCommands() commandTable {
	replaying := g.replaying()
	canAdvance := g.playable() || replaying
	return commandTable{
		{name: "pause", keys: keys("p", " "),
			when: g.realTime(), do: g.pace.toggle},
		{name: "run", keys: keys("f5", "r"), label: "Run or pause", bar: "Run",
			when: canAdvance, do: g.pace.toggle},
		{name: "step", keys: keys("f8", "s"), label: "Step one turn", bar: "Step",
			when: g.playable() && !replaying, do: g.step},
		{name: "forward", keys: keys("right", "f8", "s", "wait"), label: "Step forward", bar: "Step",
			when: replaying, do: g.step},
		{name: "back", keys: keys("left", "z", "backspace"), label: "Step back", bar: "Back",
			when: replaying, do: func() { g.history.goBy(-1) }},
		{name: "takeover", keys: keys("p"), label: "Take over from here", bar: "Play",
			when: replaying, do: g.history.takeOver},
		{name: "faster", keys: keys("+", "="), label: "Faster",
			when: canAdvance, do: func() { g.pace.shift(1) }},
		{name: "slower", keys: keys("-"), label: "Slower",
			when: canAdvance, do: func() { g.pace.shift(-1) }},
	}
}

func (g *gameScreen) historyCommands() commandTable {
	canRewind := g.loaded() && g.run.CanRewind()
	canUndo := canRewind && !g.replaying()
	return commandTable{
		{name: "undo", keys: keys("z", "backspace"), label: "Undo", bar: "Undo",
			when: canUndo, do: func() { g.history.goBy(-1) }},
		{name: "redo", keys: keys("Z", "ctrl-y"), label: "Redo",
			when: canUndo, do: func() { g.history.goBy(1) }},
		{name: "retry", keys: keys("Y"), label: "Retry: press the undone keys again",
			when: canUndo, do: g.history.retry},
		{name: "timeline", keys: keys("f7", "g"), label: "Timeline: scrub, or go to a turn",
			when: canRewind, do: func() { openTimeline(g) }},
	}
}

func (g *gameScreen) debugCommands() commandTable {
	return commandTable{
		{name: "why", keys: keys("f6", "i"), label: "Inspect a monster: ask it why", bar: "Why",
			when: g.loaded(), do: g.inspector.toggle},
		{name: "table", keys: keys("t"), label: "The monster table",
			when: g.loaded(), do: g.inspector.toggleTable},
		{name: "graph", keys: keys("G"), label: "The graph of populations and measures",
			when: g.loaded(), do: g.toggleGraph},
		{name: "params", keys: keys("A"), label: "Adjust the map's parameters", bar: g.params.barLabel(),
			when: g.params.isOffered(), do: g.params.toggle},
		{name: "deaths", keys: keys("P"), label: "Pause on a death, or stop doing so",
			when: g.loaded(), do: g.togglePauseOnDeath},
	}
}

func (g *gameScreen) graphCommands() commandTable {
	shown := g.loaded() && g.showGraph && !g.inspector.isOpen()
	return commandTable{
		{name: "next-curve", keys: keys("tab"), label: "Graph the next curve alone", bar: "Curve",
			when: shown, do: func() { g.graphPage++ }},
		{name: "previous-curve", keys: keys("shift-tab"), when: shown, do: func() { g.graphPage-- }},
	}
}

func (g *gameScreen) fileCommands() commandTable {
	return commandTable{
		{name: "edit", keys: keys("E"), label: "Edit the script", when: !g.replaying(), do: g.reloader.edit},
		{name: "keep", keys: keys("T"), label: "Keep this moment as a test", when: g.loaded(), do: g.saver.askToKeep},
		{name: "save", keys: keys("f9", "S"), label: "Save", when: g.loaded(), do: g.saver.askToSave},
		loadCommand(g.app),
	}
}

func (g *gameScreen) roundCommands() commandTable {
	seedMatters := !g.loaded() || g.knowsItsMap() && g.run.Map.Levels == 0
	hasNextLevel := g.hasLevels() && g.run.Map.Level < g.run.Map.Levels
	return commandTable{
		{name: "restart", keys: keys("f2", "R"), label: "Restart, reading the files again", bar: "Restart",
			when: always, do: func() { g.restart(g.seed) }},
		{name: "new", keys: keys("N"), label: "Another round, with a new seed",
			when: seedMatters, do: g.anotherRound},
		goBackCommand(g.app),
		{name: "onward", keys: keys(">"), label: "The next level",
			when: hasNextLevel, do: func() { g.playLevel(g.run.Map.Level + 1) }},
	}
}

func (g *gameScreen) displayCommands() commandTable {
	hasFog := g.playable() && g.run.World.Rules().Fog && g.run.World.Player() != nil
	return commandTable{
		{name: "reveal", keys: keys("f3", "v"), label: "Show everything, or only what you see", bar: "All",
			when: hasFog, do: func() { g.camera.Reveal = !g.camera.Reveal }},
		{name: "messages", keys: keys("m"), label: "Earlier messages",
			when: g.loaded(), do: g.showMessages},
		{name: "output", keys: keys("f4", "o"), label: "Show or hide what scripts print", bar: "Output",
			when: always, do: g.toggleOutput},
		manualCommand(g.app),
	}
}

func (g *gameScreen) leaveCommands() commandTable {
	lesson, inLesson := find[*lessonScreen](g.app.stack)
	quit := quitCommand(g.app)
	if inLesson || g.fromEditor {
		quit.keys = keys("ctrl-c")
	}
	return commandTable{
		{name: "maps", keys: keys("M"), label: "Choose another map", when: always, do: g.backToStart},
		{name: "editor", keys: keys("q"), label: "Back to the editor", when: g.fromEditor, do: g.app.editor.open},
		{name: "lesson", keys: keys("q"), label: "Back to the lesson",
			when: inLesson && !g.fromEditor, do: lesson.closeGame},
		quit,
	}
}

func (g *gameScreen) keyBar() (hints []view.Hint) {
	table := g.commands()
	if g.reloader.brokenEdit != nil {
		return slices.DeleteFunc(table.named("dismiss", "edit"), g.hiddenFromBar).fullKeyBar()
	}
	if g.asking() {
		return append(g.questionKeys(), table.named("menu").fullKeyBar()...)
	}
	for _, c := range table.available() {
		switch {
		case c.name == "run" && g.pace.running():
			hints = append(hints, view.Hint{Key: c.hint().Key, Label: "Pause"}, view.Hint{Key: "+/-", Label: "Speed"})
		case c.name == "menu": // These come early, since the bar drops what does not fit.
			hints = slices.Concat(hints, []view.Hint{c.hint()}, table.named("editor", "lesson").fullKeyBar())
			if !g.replaying() {
				hints = append(hints, g.ownKeys()...)
			}
		case c.bar != "" && !g.hiddenFromBar(c):
			hints = append(hints, c.hint())
		}
	}
	return hints
}

func (g *gameScreen) questionKeys() []view.Hint {
	ok, cancel := view.Hint{Key: "Enter", Label: "OK"}, view.Hint{Key: "Esc", Label: "Cancel"}
	if q, _ := g.run.World.Inside(state.Access).Question(); q.IsMenu() {
		return []view.Hint{{Key: "Letters or ↑↓", Label: "Choose"}, ok, cancel}
	}
	return []view.Hint{{Key: "Arrows", Label: "Aim"}, {Key: "Tab", Label: "Next foe"}, ok, cancel}
}

// hiddenFromBar reports whether a command is not worth its room in the key bar. In a puzzle nothing moves by itself,
// and a game that asks for words takes the letters.
func (g *gameScreen) hiddenFromBar(c command) bool {
	if !g.loaded() || g.replaying() || g.inspector.isOpen() {
		return false
	}
	asksForWords := g.run.Prompt() != ""
	isPuzzle := asksForWords || g.run.Map.Levels > 0
	aboutMoving := c.name == "run" || c.name == "step" || c.name == "why"
	return isPuzzle && aboutMoving || asksForWords && len(c.keys[0]) == 1
}

// ownKeys are those that the game's script says it takes.
func (g *gameScreen) ownKeys() (hints []view.Hint) {
	if !g.loaded() {
		return nil
	}
	for _, key := range g.run.GameKeys() {
		if key.Key == " " || key.Key == string(engine.KeyTab) {
			key.Key = keyCap(key.Key)
		} else if key.Key == string(engine.KeyEscape) {
			key.Key = keyCap("esc")
		}
		hints = append(hints, view.Hint(key))
	}
	return hints
}

const movingHelp = `Move   Arrows, or   y k u   7 8 9   Home      PgUp
                    h . l   4 5 6
                    b j n   1 2 3   End       PgDn
Wait   Space, . or 5
Pan    Shift-arrows or H J K L; without a player, the arrows
`

func (g *gameScreen) mouseHelp() string {
	if g.hasTools() {
		return "Mouse  Click a monster to ask it why, or a cell to walk there\n"
	}
	return "Mouse  Click a cell to walk there\n"
}

func (g *gameScreen) helpIntro() string { return movingHelp + g.mouseHelp() + g.ownKeysHelp() }

func (g *gameScreen) ownKeysHelp() string {
	var help strings.Builder
	for _, key := range g.ownKeys() {
		fmt.Fprintf(&help, "%-6s %s\n", key.Key, key.Label)
	}
	return help.String()
}
