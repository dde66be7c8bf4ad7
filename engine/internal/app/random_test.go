package app

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

var sittings = flag.Int("sittings", 2, "how many seeds of random input each screen gets")

// monkey is a Screen that presses, clicks, resizes and edits files at random.
type monkey struct {
	random        *rand.Rand
	width, height int
	lines         bool
	left          int
	events        []screen.Event
	titles        map[string]bool // of the boxes and panels that have been shown
}

func (m *monkey) Size() (width, height int) { return m.width, m.height }
func (m *monkey) Behind() bool              { return m.random.IntN(4) == 0 }
func (m *monkey) Stopping() bool            { return m.random.IntN(2) == 0 }
func (m *monkey) Edit(fault.Place) error    { return nil }

func (m *monkey) Show(f *screen.Frame) {
	shown := f.String()
	for _, title := range screenTitles {
		m.titles[title] = m.titles[title] || strings.Contains(shown, title)
	}
}

var screenTitles = []string{
	" Maps ", "Chapter ", "Turn ", "Replay: ", " Menu ", " Help ", " Error ", " Save ", " Load ", " Levels ",
	" Messages ", " Populations ", " Output ", "last action", "me.mem", "Go to turn", "too small", "old code",
}

func pick[T any](m *monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *monkey) Read(time.Time) screen.Event {
	if m.left--; m.left < 0 {
		return screen.Event{End: true, CutOff: pick(m, true, false)}
	}
	event := m.next()
	m.events = append(m.events, event)
	return event
}

func (m *monkey) next() screen.Event {
	var keys, words []string
	for _, c := range commands {
		keys, words = append(keys, c.keys...), append(words, c.name)
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "ctrl-c" })
	switch chance := m.random.IntN(100); {
	case m.lines:
		words = append(words, "0", "2", "-1", "#2", "y", "n", "up*3", "right", "wait", "é", "x.json")
		return screen.Event{Line: pick(m, words...) + " " + pick(m, words...)}
	case chance < 3:
		m.width, m.height = pick(m, 80, 80, 80, 1, 29, 30, 31, 47, 200), pick(m, 24, 24, 24, 1, 8, 9, 10, 13, 70)
		return screen.Event{Key: screen.Resized}
	case chance < 15:
		return screen.Event{Key: pick(m, "click", "click", "drag"), X: m.random.IntN(m.width + 2), Y: m.random.IntN(m.height + 2)}
	case chance < 18:
		return screen.Event{}
	case chance < 55:
		return screen.Event{Key: pick(m, "up", "down", "left", "right", "enter", "enter", "esc", " ", " ", "home", "end", "pgup",
			"pgdn", "wheel-up", "wheel-down", "shift-left", "delete", "ctrl-u", "0", "1", "9", "é", "界", "a", "d", "y")}
	}
	return screen.Event{Key: pick(m, keys...)}
}

var randomProject = map[string]string{
	"maps/den.map":    "+++\ngame = 'rogue'\n+++\n@..C#.w\n......w",
	"maps/empty.map":  ".",
	"maps/bad.map":    "@Q",
	"maps/fails.map":  "@.f",
	"races/wolf.toml": "char = 'w'\nai = 'wolf'\ndamage = 9",
	"races/fox.toml":  "char = 'f'\nai = 'fox'",
	"scripts/fox.lua": "function think(me) print(turn) pause('here') assert(turn < 4) end",
	"scripts/wolf.lua": "function think(me) me.mem.n = turn mark(player) " +
		"return attack(player) or path_to(player) or wander() end",
}

func TestRandomInputNeverPanics(t *testing.T) {
	titles := map[string]bool{}
	for i, start := range []string{
		"", "learn", "den", "den.rec", "empty", "fails", "sokoban", "hangman", "mansion", "warren", "sky", "classic",
	} {
		for seed := range *sittings {
			t.Run(fmt.Sprint(start, "/", seed), func(t *testing.T) {
				layOut(t)
				m := &monkey{random: rand.New(rand.NewPCG(uint64(seed), uint64(i))), titles: titles}
				m.sit(t, start, false)
				if start != "" && start != "learn" && start != "den.rec" {
					m.sit(t, start, true)
				}
			})
		}
	}
	for _, title := range screenTitles {
		if !titles[title] {
			t.Errorf("no random input led to %q", title)
		}
	}
}

func layOut(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HOME", ".")
	for name, text := range randomProject {
		must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must(t, os.WriteFile(name, []byte(text), 0o666))
	}
	setup, err := session.Load(session.Options{File: "den"})
	must(t, err)
	run, err := setup.Begin(1, session.RunOptions{Recording: true})
	must(t, err)
	must(t, run.Follow(nil, 12, nil))
	must(t, run.Record("den.rec"))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sit gives one screen 400 events. Whenever the monkey quits, it starts again.
func (m *monkey) sit(t *testing.T, start string, lines bool) {
	defer func() {
		if problem := recover(); problem != nil {
			t.Fatalf("%v\nafter %v\n%s", problem, m.events[max(0, len(m.events)-20):], debug.Stack())
		}
	}()
	for m.left, m.lines = 400, lines; m.left > 0; {
		o := Options{Options: session.Options{File: start}, Seed: 1, History: 1 << 16, Autosaves: "auto", Record: "out.rec"}
		o.Replay, m.width, m.height = start == "den.rec", 80, 24
		if start == "learn" {
			o.File, o.Learn = "", &Learning{Chapter: pick(m, "1", "5", "16")}
		}
		if lines {
			o.Report, m.width, m.height = func(error) {}, 0, 0
		}
		app, err := New(o)
		must(t, err)
		if start == "den" && !lines {
			edit := pick(m, "function think(", randomProject["scripts/wolf.lua"])
			must(t, os.WriteFile("scripts/wolf.lua", []byte(edit), 0o666))
			app.pollNow()
			must(t, os.WriteFile("scripts/wolf.lua", []byte(randomProject["scripts/wolf.lua"]), 0o666))
		}
		if end := app.Loop(m); end.Unsaved != nil || end.NotKept != nil {
			t.Fatal(end)
		}
	}
}
