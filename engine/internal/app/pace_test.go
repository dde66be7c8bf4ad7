package app

import (
	"slices"
	"testing"
	"time"
)

func turnsUntil(p *pace, now time.Time) (turns int) {
	for p.take(now) {
		turns++
	}
	return turns
}

func TestThePaceNeitherDriftsNorRaces(t *testing.T) {
	start := time.Unix(1000, 0)
	p := newPace()
	p.due = start
	turns := 0
	for now := start; now.Before(start.Add(time.Minute)); now = now.Add(37 * time.Millisecond) {
		turns += turnsUntil(&p, now)
	}
	if turns != 8*60 {
		t.Errorf("a minute at 8 turns a second had %d", turns)
	}
	if burst := turnsUntil(&p, start.Add(time.Hour)); burst != 1 {
		t.Errorf("after a hold-up %d turns came at once", burst)
	}
}

func TestEachKeyHasOneMeaningAndAPlainAlternative(t *testing.T) {
	taken := map[string]string{}
	for _, c := range commands[len(lessonCommands()):] {
		if slices.Contains([]string{"dismiss", "close", "more", "forward", "back", "pause", "lesson"}, c.name) {
			continue // these take their keys from others, while a panel is open or a recording plays
		}
		for _, key := range c.keys {
			if _, pans := panKeys[key]; pans || aliases[key] != "" || taken[key] != "" {
				t.Errorf("%s has the key %q, which means something else too", c.name, key)
			}
			taken[key] = c.name
		}
		isFunctionKey := func(key string) bool { return len(key) > 1 && key[0] == 'f' }
		if isFunctionKey(c.keys[0]) && !slices.ContainsFunc(c.keys, func(key string) bool { return len(key) == 1 }) {
			t.Errorf("%s has only a function key", c.name)
		}
		if c.label == "" && c.name != "menu" {
			t.Errorf("%s is not in the menu", c.name)
		}
	}
}
