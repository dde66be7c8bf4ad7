package app

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

var seeds = flag.Int("seeds", 1, "how many seeds of random input each screen gets")

// monkey is a Screen that presses keys, clicks and resizes at random.
type monkey struct {
	random        *rand.Rand
	disk          files.Disk
	width, height int
	lineMode      bool
	typing        bool
	eventsLeft    int
	events        []screen.Event
	seen          *sync.Map // has each of the screenTitles that any monkey has been shown
}

func (m *monkey) Size() (width, height int) { return m.width, m.height }
func (m *monkey) Behind() bool              { return m.random.IntN(4) == 0 }
func (m *monkey) Stopping() bool            { return m.random.IntN(2) == 0 }
func (m *monkey) Edit(fault.Place) error    { return pick(m, nil, screen.ErrNoEditor) }

var screenTitles = []string{
	" Maps ", "Chapter ", "Turn ", "Replay: ", " Menu ", " Help ", " Error ", " Save ", " Load ", " Levels ",
	" Messages ", " Populations ", " Output ", "last action", "me.mem", "Go to turn", "too small", "old code",
	" Use what? ", " Parameters ", "Whole 1:", "Search  Run", " Symbols ", "The manual", " New ", " Open ",
}

func (m *monkey) Show(f *screen.Frame) {
	shown := f.String()
	m.typing = f.Typing
	for _, title := range screenTitles {
		if strings.Contains(shown, title) {
			m.seen.Store(title, true)
		}
	}
}

func pick[T any](m *monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *monkey) Read(time.Time) screen.Event {
	m.eventsLeft--
	if m.eventsLeft < 0 {
		return screen.Event{End: true, CutOff: pick(m, true, false)}
	}
	event := m.next()
	m.events = append(m.events, event)
	return event
}

var commonKeys = []string{
	"up", "down", "left", "right", "enter", "enter", "esc", " ", " ", "home", "end", "pgup", "pgdn",
	"wheel-up", "wheel-down", "shift-left", "delete", "ctrl-u", "0", "1", "9", "é", "界", "a", "d", "y",
}

var editorKeys = strings.Fields(`ctrl-a ctrl-c ctrl-f ctrl-g ctrl-n ctrl-o ctrl-q ctrl-q ctrl-r ctrl-s ctrl-v ctrl-w
	ctrl-x ctrl-y ctrl-z ctrl-space f1 f3 shift-f3 f5 f5 shift-f5 f6 f8 alt-r tab shift-tab insert backspace paste enter
	enter enter up down shift-down ctrl-left ctrl-shift-right ctrl-end shift-pgup m e . ( " 界`)

var commandKeys, lineModeWords = func() (keys, words []string) {
	for _, c := range everyCommand() {
		keys = append(keys, c.keys...)
		words = append(words, c.name)
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "ctrl-c" })
	return keys, append(words, "0", "2", "-1", "#2", "y", "n", "up*3", "escape", "click:3,2",
		"right", "wait", "é", "x.json", "param.every=2", "param.fog=x")
}()

func (m *monkey) next() screen.Event {
	switch chance := m.random.IntN(100); {
	case m.lineMode:
		return screen.Event{Line: pick(m, lineModeWords...) + " " + pick(m, lineModeWords...)}
	case chance < 3:
		m.width = pick(m, 80, 80, 80, 1, 29, 30, 31, 47, 200)
		m.height = pick(m, 24, 24, 24, 1, 8, 9, 10, 13, 70)
		return screen.Event{Key: screen.Resized}
	case chance < 15:
		key := pick(m, "click", "click", "drag")
		return screen.Event{Key: key, X: m.random.IntN(m.width + 2), Y: m.random.IntN(m.height + 2)}
	case chance < 18:
		return screen.Event{}
	case chance < 75 && m.typing:
		return screen.Event{Key: pick(m, editorKeys...), Text: pick(m, "", "a\r\n\x00\xff界\t[[")}
	case chance < 55:
		return screen.Event{Key: pick(m, commonKeys...)}
	}
	return screen.Event{Key: pick(m, commandKeys...)}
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
	var seen sync.Map
	t.Cleanup(func() { // This runs when all the parallel tests have ended.
		for _, title := range screenTitles {
			if _, ok := seen.Load(title); !ok && *seeds > 1 { // One seed can miss a rare screen by chance.
				t.Errorf("no random input led to %q", title)
			}
		}
	})
	for i, start := range []string{
		"", "learn", "den", "den.rec", "empty", "fails", "sokoban", "hangman", "mansion", "warren", "sky", "classic",
		"quest", "scripts/fox.lua", "maps/den.map", "races/wolf.toml",
	} {
		for seed := range *seeds {
			t.Run(fmt.Sprint(start, "/", seed), func(t *testing.T) {
				t.Parallel()
				m := &monkey{random: rand.New(rand.NewPCG(uint64(seed), uint64(i))), disk: randomDisk(t), seen: &seen}
				m.play(t, start)
				if isMap := start != "" && start != "learn" && !strings.Contains(start, "."); isMap {
					m.lineMode = true
					m.play(t, start)
				}
			})
		}
	}
}

// randomDisk holds randomProject, and a recording of its den.
func randomDisk(t *testing.T) files.Disk {
	project := maps.Clone(randomProject)
	maps.Copy(project, quest)
	disk := files.InMemory(project)
	setup, err := session.Load(session.Options{File: "den", Disk: disk})
	must(t, err)
	run, err := setup.Begin(1, session.RunOptions{Recording: true})
	must(t, err)
	must(t, run.Follow(nil, 12, nil))
	must(t, run.Record("den.rec"))
	return disk
}

const eventsPerScreen = 400

// play gives one screen its events. Whenever the monkey quits, it starts again.
func (m *monkey) play(t *testing.T, start string) {
	defer func() {
		if problem := recover(); problem != nil {
			t.Fatalf("%v\nafter %v\n%s", problem, m.events[max(0, len(m.events)-20):], debug.Stack())
		}
	}()
	for m.eventsLeft = eventsPerScreen; m.eventsLeft > 0; {
		app, err := m.open(start)
		if err != nil { // The monkey has broken a file in the editor.
			m.disk = randomDisk(t)
			app, err = m.open(start)
		}
		must(t, err)
		if isFirst := m.eventsLeft == eventsPerScreen; start == "den" && isFirst && !m.lineMode {
			const path = "scripts/wolf.lua"
			must(t, m.disk.Replace(path, []byte("function think(")))
			app.game().reloader.lookForEdits()
			must(t, m.disk.Replace(path, []byte(randomProject[path])))
		}
		if end := app.Loop(m); end.Unsaved != nil || end.NotKept != nil {
			t.Fatal(end)
		}
	}
}

func (m *monkey) open(start string) (*App, error) {
	o := Options{Seed: 1, History: 1 << 16, Autosaves: "auto", Record: "out.rec", Replay: start == "den.rec"}
	o.Disk, o.Drafts = m.disk, "drafts"
	if start == "learn" {
		o.Learn = &Learning{Chapter: pick(m, "1", "5", "16")}
	} else if strings.Contains(start, "/") {
		o.Edit = start
	} else {
		o.File = start
	}
	if m.lineMode {
		m.width, m.height = 0, 0
		return NewLineMode(o, func(error) {})
	}
	m.width, m.height = 80, 24
	return New(o)
}
