package play

import (
	"slices"
	"time"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// game is one map on screen.
type game struct {
	options sim.Options
	seed    uint64
	run     *sim.Run // nil until the map has loaded without a fault
	camera  view.Camera
	pace    pace
	read    int  // the messages that the player has had a look at
	over    bool // the ending has been announced
}

func newGame(o sim.Options, seed uint64) *game { return &game{options: o, seed: seed, pace: newPace()} }

// load starts from the files as they are now. If they have a fault, the run so far is kept.
func (g *game) load() error {
	setup, err := sim.Load(g.options)
	if err != nil {
		return err
	}
	run, err := setup.Start(g.seed)
	if err != nil {
		return err
	}
	g.pace.pause()
	g.run, g.camera, g.read, g.over = run, view.Camera{Reveal: g.camera.Reveal}, 0, false
	return nil
}

func (g *game) scene() view.Scene {
	return view.Scene{World: g.run.World, Title: g.run.Map.Title, Pace: g.pace.String(), Read: g.read}
}

func (g *game) markRead() { g.read = g.run.World.Said() }

func (g *game) playable() bool { return g.run != nil && g.run.World.Status() == engine.Running }

// tick plays the turns that are due, but stops in time for the next frame.
func (g *game) tick() error {
	g.markRead()
	for start := time.Now(); g.pace.take(time.Now()); {
		turn := g.run.World.Turn()
		if _, err := g.run.Press(engine.KeyWait); err != nil {
			return err
		}
		if g.run.World.Turn() == turn {
			g.pace.pause()
		}
		if time.Since(start) > frameTime {
			break
		}
	}
	return nil
}

// pressInGame offers a character to the game before taking it for a shortcut, since some games need all the letters.
func (a *App) pressInGame(name string) {
	key, forGame := sim.ParseKey(name)
	if by, isArrow := key.Direction(); isArrow && key != engine.KeyWait && a.arrowsPan() {
		a.game.camera.Pan(by)
		return
	}
	if forGame && a.offer(key) {
		return
	}
	if alias, ok := aliases[name]; ok {
		a.pressInGame(string(alias))
	} else if by, ok := panKeys[name]; ok {
		a.game.camera.Pan(by)
	} else if c := a.commandFor(name); c != nil {
		c.do(a)
	} else if a.plain() && !forGame && utf8.RuneCountInString(name) > 1 {
		a.options.Report(fault.Place{}.Unknown("key", name, slices.Concat(sim.KeyNames(), a.commandNames())))
	}
}

func (a *App) arrowsPan() bool {
	g := a.game
	return g.run != nil && g.run.World.Player() == nil && g.camera.Scrolls(g.run.World)
}

// offer reports whether the game did anything with the key.
func (a *App) offer(key engine.Key) bool {
	g := a.game
	if !g.playable() {
		return false
	}
	said, turn := g.run.World.Said(), g.run.World.Turn()
	taken, err := g.run.Press(key)
	if taken && !a.plain() {
		g.read = said
	}
	if g.run.World.Turn() > turn && key != engine.KeyWait {
		g.camera.Follow()
	}
	a.settle(err)
	return taken
}

// settle deals with how a move came out: an error, or the game's end.
func (a *App) settle(err error) {
	g := a.game
	if err != nil {
		a.fail(err)
	} else if !g.playable() && !g.over {
		g.over = true
		g.pace.pause()
		a.announceEnd()
	}
}

func (a *App) restart(seed uint64) {
	a.game.seed, a.failure = seed, nil
	a.output.clear()
	a.settle(a.game.load())
}
