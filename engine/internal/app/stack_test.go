package app

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/learn/tutor"
)

func TestAKeyFallsThroughThePanelsToTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := denOptions()
		o.File, o.Turns = "den", 3
		u := startUser(t, o).sees("Turn 3 ")
		u.press("g", "i").sees("wolf #2 at", "<←→=One step>") // The inspector opens under the timeline.
		u.press("left").sees("│ Turn 2 ", "█")
		u.press("V").sees("what it sees", "█")
		u.press("f1").sees(" Help ", "Inspect the next monster").press("x").sees("█")
		u.press(" ").sees("│ Turn 3 ", "<Tab=Next>").lacks("█") // A move closes the timeline, and is played.
		u.press("R").sees("Turn 0 ", "what it sees")
		u.press("esc").lacks("wolf #2").press("B").sees("Turn 3 ", "wolf #2 at").quit()
	})
}

// everyCommand lists those of the pages and the inspector, whether or not they can be used. Each name comes once.
func everyCommand() (all commandTable) {
	course, _ := tutor.Load(files.Disk{}, "")
	a := newApp(Options{})
	for _, c := range slices.Concat((&lessonScreen{app: a, chapter: course.Chapters[0]}).commands(), playCommands()) {
		if !slices.ContainsFunc(all, func(other command) bool { return other.name == c.name }) {
			all = append(all, c)
		}
	}
	return all
}

// playCommands are all but the lesson's.
func playCommands() commandTable {
	a := newApp(Options{})
	g := newGame(a, a.options.Options, 1)
	return slices.Concat((&startScreen{app: a}).commands(), g.inspector.commands(), g.commands())
}

func TestEachKeyHasOneMeaningAndAPlainAlternative(t *testing.T) {
	// These take their keys from others, while a panel is open or a recording plays.
	borrowers := []string{
		"dismiss", "close", "more", "forward", "back", "pause", "lesson", "editor", "next-curve", "previous-curve",
	}
	meanings := map[string]string{}
	for _, c := range playCommands() {
		if slices.Contains(borrowers, c.name) {
			continue
		}
		for _, key := range c.keys {
			_, pans := panKeys[key]
			if pans || aliases[key] != "" || meanings[key] != "" && meanings[key] != c.name {
				t.Errorf("%s has the key %q, which means something else too", c.name, key)
			}
			meanings[key] = c.name
		}
		hasFunctionKey := len(c.keys) > 0 && len(c.keys[0]) > 1 && strings.HasPrefix(c.keys[0], "f")
		if hasFunctionKey && !slices.ContainsFunc(c.keys, func(key string) bool { return len(key) == 1 }) {
			t.Errorf("%s has only a function key", c.name)
		}
		if c.label == "" && c.name != "menu" {
			t.Errorf("%s is not in the menu", c.name)
		}
	}
}

func TestLineModeNamesOnlyCommandsThatExist(t *testing.T) {
	for word := range lineWords {
		if !slices.ContainsFunc(playCommands(), func(c command) bool { return c.name == word }) {
			t.Errorf("there is no command %q", word)
		}
	}
}
