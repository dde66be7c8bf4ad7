package app

import (
	"slices"
)

// command is something that the user can ask for. The table of them yields
// the dispatch, the key bar, the menu and the help screen.
type command struct {
	name  string   // the word for it in line mode
	label string   // in the menu
	bar   string   // in the key bar; "" leaves it out
	keys  []string // the first is the one that the bar shows
	when  func(*App) bool
	do    func(*App)
}

var commands []*command

func init() {
	commands = []*command{
		{"help", "Help", "Help", []string{"f1", "?"}, always, (*App).showHelp},
		{"dismiss", "", "Close", []string{"esc"}, all(loaded, brokenEdit), func(a *App) { a.game.files.broken = nil }},
		{"close", "", "Close", []string{"esc"}, inspecting, func(a *App) { a.game.chosen.open = false }},
		{"menu", "", "Menu", []string{"esc"}, onScreen, (*App).showMenu},
		{"play", "Play the chosen map", "Play", []string{"enter"}, inLobby, (*App).playChosen},

		{"next", "Inspect the next monster", "Next", []string{"tab"}, inspecting, func(a *App) { a.game.chooseBy(1) }},
		{"previous", "Inspect the one before", "", []string{"shift-tab"}, inspecting, func(a *App) { a.game.chooseBy(-1) }},
		{"more", "All about this monster", "More", []string{"enter"}, inspecting, (*App).showReport},
		{"overlay", "Overlay: path, sight, distance, scent", "Overlay", []string{"V"}, inspecting, func(a *App) { a.game.chosen.overlay = a.game.chosen.overlay.Next() }},

		{"levels", "Choose a level", "Levels", []string{"c"}, hasLevels, (*App).chooseLevel},
		{"pause", "", "", []string{"p", " "}, realTime, func(a *App) { a.game.pace.toggle() }},
		{"run", "Run or pause", "Run", []string{"f5", "r"}, all(advancing, onScreen), func(a *App) { a.game.pace.toggle() }},
		{"step", "Step one turn", "Step", []string{"f8", "s"}, all(playable, live), func(a *App) { a.game.pause(); a.playNext() }},
		{"forward", "Step forward", "Step", []string{"right", "f8", "s", "wait"}, replaying, func(a *App) { a.game.pause(); a.playNext() }},
		{"back", "Step back", "Back", []string{"left", "z", "backspace"}, replaying, func(a *App) { a.goBy(-1) }},
		{"takeover", "Take over from here", "Play", []string{"p"}, replaying, (*App).takeOver},
		{"faster", "Faster", "", []string{"+", "="}, all(advancing, onScreen), func(a *App) { a.game.pace.shift(1) }},
		{"slower", "Slower", "", []string{"-"}, all(advancing, onScreen), func(a *App) { a.game.pace.shift(-1) }},

		{"undo", "Undo", "Undo", []string{"z", "backspace"}, all(rewindable, live), func(a *App) { a.goBy(-1) }},
		{"redo", "Redo", "", []string{"Z", "ctrl-y"}, all(rewindable, live), func(a *App) { a.goBy(1) }},
		{"retry", "Retry: press the undone keys again", "", []string{"Y"}, all(rewindable, live), (*App).retry},
		{"timeline", "Timeline: scrub, or go to a turn", "", []string{"f7", "g"}, rewindable, (*App).openTimeline},
		{"why", "Inspect a monster: ask it why", "Why", []string{"f6", "i"}, loaded, (*App).toggleInspector},
		{"table", "The monster table", "", []string{"t"}, all(loaded, onScreen), (*App).toggleTable},
		{"graph", "The graph of populations", "", []string{"G"}, all(loaded, onScreen), func(a *App) { a.game.graph, a.game.chosen.open = !a.game.graph || a.game.chosen.open, false }},
		{"deaths", "Pause on a death, or stop doing so", "", []string{"P"}, all(loaded, onScreen), (*App).toggleDeaths},
		{"edit", "Edit the script", "", []string{"E"}, all(inGame, onScreen, live), (*App).edit},
		{"keep", "Keep this moment as a test", "", []string{"T"}, loaded, (*App).askToKeep},
		{"save", "Save", "", []string{"f9", "S"}, loaded, (*App).askToSave},
		{"load", "Load", "", []string{"f10", "O"}, func(a *App) bool { return !inLesson(a) }, (*App).askToLoad},

		{"restart", "Restart, reading the files again", "Restart", []string{"f2", "R"}, inGame, func(a *App) { a.restart(a.game.seed) }},
		{"new", "Another round, with a new seed", "", []string{"N"}, seeded, (*App).anotherRound},
		{"go-back", "Back to the game that you left", "", []string{"B"}, hasPrevious, (*App).goBack},
		{"onward", "The next level", "", []string{">"}, hasNext, func(a *App) { a.playLevel(a.game.run.Map.Level + 1) }},
		{"reveal", "Show everything, or only what you see", "All", []string{"f3", "v"}, foggy, func(a *App) { a.game.camera.Reveal = !a.game.camera.Reveal }},
		{"messages", "Earlier messages", "", []string{"m"}, loaded, (*App).showMessages},
		{"output", "Show or hide what scripts print", "Output", []string{"f4", "o"}, all(inGame, onScreen), (*App).toggleOutput},
		{"maps", "Choose another map", "", []string{"M"}, all(inGame, onScreen), (*App).backToLobby},
		{"lesson", "Back to the lesson", "", []string{"q"}, func(a *App) bool { return a.lesson != nil && a.game != nil }, (*App).backToLesson},
		{"quit", "Quit", "Quit", []string{"q", "ctrl-c"}, always, func(a *App) { a.done = true }},
	}
	commands = append(lessonCommands(), commands...)
}

func hasPrevious(a *App) bool { return a.previous != nil && a.lesson == nil }
func always(*App) bool        { return true }
func onScreen(a *App) bool    { return !a.plain() }
func inLobby(a *App) bool     { return a.lobby != nil }
func inGame(a *App) bool      { return a.game != nil }
func loaded(a *App) bool      { return a.game != nil && a.game.run != nil }
func playable(a *App) bool    { return a.game != nil && a.game.playable() }
func replaying(a *App) bool   { return loaded(a) && a.game.run.Replaying() }
func live(a *App) bool        { return !replaying(a) }
func advancing(a *App) bool   { return playable(a) || replaying(a) }
func rewindable(a *App) bool  { return loaded(a) && a.game.run.CanRewind() }
func inspecting(a *App) bool  { return loaded(a) && a.game.chosen.open }
func brokenEdit(a *App) bool  { return a.game.files.broken != nil }
func seeded(a *App) bool      { return inGame(a) && (!loaded(a) || again(a) && a.game.run.Map.Levels == 0) }

func foggy(a *App) bool {
	return playable(a) && a.game.run.World.Rules().Fog && a.game.run.World.Player() != nil
}

func all(conditions ...func(*App) bool) func(*App) bool {
	return func(a *App) bool {
		return !slices.ContainsFunc(conditions, func(holds func(*App) bool) bool { return !holds(a) })
	}
}

// available lists the commands that can be used now.
func (a *App) available() []*command {
	return slices.DeleteFunc(slices.Clone(commands), func(c *command) bool { return !c.when(a) })
}

func (a *App) commandNames() (names []string) {
	for _, c := range a.available() {
		names = append(names, c.name)
	}
	return names
}
