package app

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine"
)

// typeAhead is how many keys may wait for their ticks: enough for a quick turn round a corner.
const typeAhead = 3

// realTime reports whether the game has a clock of its own. In line mode each key is a tick instead.
func realTime(a *App) bool {
	return playable(a) && live(a) && onScreen(a) && a.game.run.World.Rules().Ticks > 0
}

// typeKey keeps a key for the next tick, so that holding one down speeds nothing up. It reports
// whether it did: a character that is a shortcut stays one, unless the game lists it in its keys.
func (a *App) typeKey(name string, key engine.Key) bool {
	g := a.game
	listed := g.lists(strings.ToLower(name))
	_, isArrow := key.Direction()
	_, pans := panKeys[name]
	if shortcut := a.commandFor(name) != nil || aliases[name] != "" || pans; shortcut && !listed && (!isArrow || utf8.RuneCountInString(name) == 1) {
		return false
	}
	if len(g.typed) < typeAhead && (len(g.typed) == 0 || g.typed[len(g.typed)-1] != key) {
		g.typed = append(g.typed, key)
	}
	if !g.pace.running() {
		g.pace.start()
	}
	return true
}

// nextTyped is the key of a tick.
func (g *game) nextTyped() (key engine.Key) {
	if len(g.typed) == 0 {
		return engine.KeyWait
	}
	key, g.typed = g.typed[0], g.typed[1:]
	return key
}
