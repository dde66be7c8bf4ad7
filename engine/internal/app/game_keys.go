package app

import (
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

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

// typeAhead is how many keys may wait for their ticks: enough for a quick turn round a corner.
const typeAhead = 3

func (g *gameScreen) press(event screen.Event) bool {
	if event.Key == "click" && g.loaded() {
		g.click(event.X, event.Y)
		return true
	}
	return g.pressKey(event.Key, g.commands)
}

// pressKey offers a key to the game's rules before taking it for a command, since some games need all the letters.
// The table is made only then, as the offer may change what can be done.
func (g *gameScreen) pressKey(name string, commands func() commandTable) (used bool) {
	if key := engine.Key(name); session.IsParamKey(key) {
		g.params.pressKey(key)
		return true
	}
	if g.asking() && g.answer(name) {
		return true
	}
	key, _ := session.ParseKey(name)
	if by, isArrow := key.Direction(); isArrow && key != engine.KeyWait && g.arrowsPan() {
		g.camera.Pan(by)
		return true
	}
	g.history.stopRetrying()
	if g.offerKey(name) || commands().run(name) {
		return true
	}
	if alias, ok := aliases[name]; ok {
		g.pressKey(string(alias), commands)
		return true
	}
	by, pans := panKeys[name]
	if pans && g.camera.Scale() == 0 {
		g.camera.Pan(by)
	}
	return pans
}

// answer gives a key to the game's question, and reports whether it is one that the question gets.
// Backspace, the F-keys and line mode's commands stay the engine's.
func (g *gameScreen) answer(name string) bool {
	q, _ := g.run.World.Inside(state.Access).Question()
	key, known := session.ParseKey(name)
	switch {
	case name == "esc":
		key = engine.KeyEscape
	case aliases[name] != "" && !q.IsMenu():
		key = aliases[name]
	case !known || key == session.KeyUndo || key == session.KeyRedo || key == engine.KeyBackspace:
		return false
	}
	g.history.stopRetrying()
	g.camera.Follow()
	g.playKey(key)
	return true
}

// arrowsPan reports whether the arrows move the view, as they do on a large map that has no player.
func (g *gameScreen) arrowsPan() bool {
	return g.loaded() && !g.replaying() && g.run.World.Player() == nil && g.camera.Scrolls(g.run.World)
}

// offerKey reports whether the game's rules take a key: they act on it, or they list it as one of theirs.
func (g *gameScreen) offerKey(name string) bool {
	if name == "esc" {
		name = string(engine.KeyEscape)
	}
	key, known := session.ParseKey(name)
	switch {
	case !known || key == session.KeyUndo || key == session.KeyRedo || g.asking():
		return false
	case (key == engine.KeyEscape || key == engine.KeyTab) && !(g.loaded() && g.listsKey(name)):
		return false
	case g.realTime():
		return g.queueKey(name, key)
	}
	return g.playKey(key) || g.playable() && !g.replaying() && g.listsKey(name)
}

// queueKey keeps a key for the next tick, so that holding one down speeds nothing up. It reports whether it did:
// a character that is a shortcut stays one, unless the game lists it in its keys.
func (g *gameScreen) queueKey(name string, key engine.Key) bool {
	_, isDirection := key.Direction()
	isArrow := isDirection && utf8.RuneCountInString(name) > 1
	_, pans := panKeys[name]
	isShortcut := pans || aliases[name] != "" || g.app.stack.commands().hasKey(name)
	if isShortcut && !isArrow && !g.listsKey(strings.ToLower(name)) {
		return false
	}
	repeated := len(g.typed) > 0 && g.typed[len(g.typed)-1] == key
	if len(g.typed) < typeAhead && !repeated {
		g.typed = append(g.typed, key)
	}
	if !g.pace.running() {
		g.pace.start()
	}
	return true
}

// nextQueuedKey is the key of a tick.
func (g *gameScreen) nextQueuedKey() engine.Key {
	if len(g.typed) == 0 {
		return engine.KeyWait
	}
	key := g.typed[0]
	g.typed = g.typed[1:]
	return key
}

// listsKey reports whether a key is among those that the game says it takes.
func (g *gameScreen) listsKey(name string) bool {
	name = strings.Replace(name, " ", "space", 1)
	return slices.ContainsFunc(g.run.GameKeys(), func(hint script.KeyHint) bool {
		return slices.Contains(strings.Fields(hint.Key+" "+strings.ToLower(hint.Key)), name)
	})
}
