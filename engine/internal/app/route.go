package app

import (
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

// press hands a key to whatever is in front.
func (a *App) press(event screen.Event) {
	a.notice = ""
	switch g := a.game; {
	case a.dialog != nil:
		a.pressInDialog(event)
	case a.lobby != nil:
		a.pressInLobby(event)
	case inLesson(a):
		a.pressInLesson(event.Key)
	case g.timeline != nil && a.pressInTimeline(event):
	case event.Key == "click" && loaded(a):
		a.click(event.X, event.Y)
	case g.chosen.open && g.chosen.table != nil && listMoves[event.Key] != 0:
		g.chooseBy(listMoves[event.Key])
	default:
		a.pressInGame(event.Key)
	}
}

// pressInGame offers a character to the game before taking it for a shortcut, since some games need all the letters.
func (a *App) pressInGame(name string) {
	g := a.game
	key, forGame := session.ParseKey(name)
	if by, isArrow := key.Direction(); isArrow && key != engine.KeyWait && a.arrowsPan() {
		g.camera.Pan(by)
		return
	}
	if g.retrying {
		g.pause()
	}
	switch inspectors := key == engine.KeyEnter && g.chosen.open; {
	case !forGame || inspectors || key == session.KeyUndo || key == session.KeyRedo:
	case realTime(a):
		if a.typeKey(name, key) {
			return
		}
	case a.offer(key) || playable(a) && live(a) && g.lists(name):
		return
	}
	if c := a.commandFor(name); c != nil {
		c.do(a)
	} else if alias, ok := aliases[name]; ok {
		a.pressInGame(string(alias))
	} else if by, ok := panKeys[name]; ok {
		g.camera.Pan(by)
	} else if a.plain() && !slices.Contains(session.KeyNames(), name) && utf8.RuneCountInString(name) > 1 {
		a.takeWord(name)
	}
}

func (a *App) arrowsPan() bool {
	g := a.game
	return g.run != nil && !g.run.Replaying() && g.run.World.Player() == nil && g.camera.Scrolls(g.run.World)
}

// offer reports whether the game did anything with the key.
func (a *App) offer(key engine.Key) bool {
	return a.play(func() (engine.Key, bool, error) {
		taken, err := a.game.run.Press(key)
		return key, taken, err
	})
}

// play has press hand the game a key, and deals with what comes of it.
func (a *App) play(press func() (key engine.Key, taken bool, err error)) bool {
	g := a.game
	if !g.playable() || g.run.Replaying() {
		return false
	}
	said, turn := g.run.World.MessageCount(), g.run.World.Turn()
	key, taken, err := press()
	if taken && !a.plain() {
		g.read = said
	}
	if g.run.World.Turn() > turn {
		if a.forgive(); key != engine.KeyWait {
			g.camera.Follow()
		}
	}
	a.settle(err)
	return taken
}

// aliases are the other ways to press the keys that a game knows by name.
var aliases = map[string]engine.Key{
	"home": engine.KeyUpLeft, "pgup": engine.KeyUpRight, "end": engine.KeyDownLeft, "pgdn": engine.KeyDownRight,
	"y": engine.KeyUpLeft, "k": engine.KeyUp, "u": engine.KeyUpRight, "h": engine.KeyLeft,
	"l": engine.KeyRight, "b": engine.KeyDownLeft, "j": engine.KeyDown, "n": engine.KeyDownRight,
	"7": engine.KeyUpLeft, "8": engine.KeyUp, "9": engine.KeyUpRight, "4": engine.KeyLeft,
	"6": engine.KeyRight, "1": engine.KeyDownLeft, "2": engine.KeyDown, "3": engine.KeyDownRight,
	" ": engine.KeyWait, "space": engine.KeyWait, ".": engine.KeyWait, "5": engine.KeyWait,
}

var panKeys = map[string]engine.Point{
	"shift-up": {Y: -1}, "shift-down": {Y: 1}, "shift-left": {X: -1}, "shift-right": {X: 1},
	"K": {Y: -1}, "J": {Y: 1}, "H": {X: -1}, "L": {X: 1},
}

func (a *App) commandFor(key string) *command {
	for _, c := range a.available() {
		if slices.Contains(c.keys, key) || c.name == key {
			return c
		}
	}
	return nil
}

// lists reports whether a key is among those that the game says it takes.
func (g *game) lists(name string) bool {
	name = strings.Replace(name, " ", "space", 1)
	return slices.ContainsFunc(g.run.GameKeys(), func(hint script.KeyHint) bool {
		return slices.Contains(strings.Fields(hint.Key+" "+strings.ToLower(hint.Key)), name)
	})
}
