package app

import (
	"slices"
	"strings"

	"monsterm/engine/internal/ui/view"
)

// keyCap writes a key as it is on the keyboard.
func keyCap(key string) string {
	if cap, ok := map[string]string{"left": "←", "right": "→", "wait": "Space", " ": "Space"}[key]; ok {
		return cap
	} else if len(key) == 1 {
		return key
	}
	parts := strings.Split(key, "-")
	for i, part := range parts {
		parts[i] = strings.ToUpper(part[:1]) + part[1:]
	}
	return strings.Join(parts, "-")
}

func (c *command) keyCaps() string {
	caps := make([]string, len(c.keys))
	for i, key := range c.keys {
		caps[i] = keyCap(key)
	}
	return strings.Join(slices.DeleteFunc(caps, func(name string) bool { return name == "Yes" }), " or ")
}

// hints are the key bar's.
func (a *App) hints() (hints []view.Hint) {
	offered := a.available()
	switch {
	case a.dialog != nil:
		return a.dialog.hints()
	case loaded(a) && a.game.timeline != nil:
		return timelineHints
	case loaded(a) && brokenEdit(a):
		offered = a.named("dismiss", "edit")
	case inLesson(a):
		return a.lessonHints()
	case inspecting(a):
		offered = a.named("next", "more", "overlay", "undo", "back", "edit", "retry", "close")
	}
	for _, c := range offered {
		hint := view.Hint{Key: keyCap(c.keys[0]), Label: c.bar}
		if len(offered) < len(a.available()) && c.bar == "" {
			hint.Label = strings.ToUpper(c.name[:1]) + c.name[1:]
		}
		if c.name == "run" && a.game.pace.running() {
			hints = append(hints, view.Hint{Key: hint.Key, Label: "Pause"}, view.Hint{Key: "+/-", Label: "Speed"})
		} else if hint.Label != "" && !a.idleHint(c) {
			hints = append(hints, hint)
		}
		if c.name == "menu" && a.lesson != nil {
			hints = append(hints, view.Hint{Key: "q", Label: "Lesson"})
		}
		if c.name == "menu" && live(a) {
			hints = append(hints, a.gameKeys()...)
		}
	}
	return hints
}

// idleHint reports whether a command is not worth its room in the key bar. In a puzzle
// nothing moves by itself, and a game that asks for words takes the letters.
func (a *App) idleHint(c *command) bool {
	if !loaded(a) || !live(a) || inspecting(a) {
		return false
	}
	run := a.game.run
	puzzle := run.Prompt() != "" || run.Map.Levels > 0
	return puzzle && slices.Contains([]string{"run", "step", "why"}, c.name) || run.Prompt() != "" && len(c.keys[0]) == 1
}

// gameKeys are those that the game says it takes.
func (a *App) gameKeys() (hints []view.Hint) {
	if loaded(a) {
		for _, key := range a.game.run.GameKeys() {
			if key.Key == " " {
				key.Key = keyCap(key.Key)
			}
			hints = append(hints, view.Hint(key))
		}
	}
	return hints
}
