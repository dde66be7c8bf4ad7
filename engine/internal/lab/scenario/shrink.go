package scenario

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/shrink"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// Shrunk is a small case that fails as a test did.
type Shrunk struct {
	Map   []string `json:"map"`
	Seed  uint64   `json:"seed,string"`
	Turns int      `json:"turns"`
	Keys  string   `json:"keys"`
	Test  string   `json:"test"` // as Lua, to paste
	Tries int      `json:"tries"`
	Notes []string `json:"notes,omitzero"`

	from engine.Point // the size of the map before
}

// ShrinkProgress is how far the shrinking of one test has come.
type ShrinkProgress struct {
	Test          string
	Width, Height int // of the smallest map so far
	Tries         int
}

// mostTries bounds the time for one test, in a way that is the same on every machine.
const mostTries = 5000

// Shrink cuts each failure down. If ctx ends, the one that is under way keeps the smallest case so far.
func (all Results) Shrink(ctx context.Context, progress func(ShrinkProgress)) {
	for _, r := range all.Tests {
		if r.OK || ctx.Err() != nil {
			continue
		}
		s := &shrinker{ctx: ctx, progress: progress}
		var err error
		if r.Failure.Shrunk, err = s.run(r); err != nil && ctx.Err() == nil {
			r.Failure.NotShrunk = err.Error()
		}
	}
}

// shrinker shrinks one failure.
type shrinker struct {
	ctx      context.Context
	progress func(ShrinkProgress)
	tries    int

	suite    *session.Suite
	original *script.Scenario
	failed   *trial // the original's
	symptom  symptom
	checks   []string // the keys of the functions that the small test keeps
	lastTurn int      // that a run must come to, if the check is at its end and the game goes on
	lasting  bool     // The original also fails with many more turns.

	drawing *mapfile.Drawing // of a case that has a grid
	amounts []mapfile.Amount // what the counts of a case without one are, after those of a duel
	needed  [][]rune         // a grid must keep one symbol of each of these lists

	loaded    *session.Setup
	loadedKey string
}

var (
	errUnplayable = errors.New("it fails before anything is played")
	errHolds      = errors.New("no check fails, and only the share of the seeds is wrong")
	errSize       = errors.New("the expected map is of another size")
	errUnsteady   = errors.New("it does not fail in the same way when its turns and keys are written out")
)

func (s *shrinker) run(r Result) (*Shrunk, error) {
	c, err := s.begin(r)
	if err != nil {
		return nil, err
	}
	if drawn, ok := s.draw(c); ok {
		c = s.reduce(drawn)
	} else { // With less on it, the map may yet be drawn.
		c = s.reduce(s.withAmounts(c))
		if drawn, ok := s.draw(c); ok {
			c = s.reduce(drawn)
		}
	}
	if !s.symptom.isAtEnd() {
		c = shrink.FewestTurns(c, s.fails)
	}
	return s.describe(c), nil
}

// begin plays the failure again, notes how it fails, and returns it as a case with the test's own map.
func (s *shrinker) begin(r Result) (c shrink.Case, err error) {
	if r.suite == nil {
		return c, errUnplayable
	}
	if s.suite, err = r.suite.WithText(r.suite.Text()); err != nil {
		return c, errUnplayable
	}
	s.original = s.suite.Scenarios[r.number-1]
	first := attempt{load: s.suite.Load, scenario: s.original, checks: functionKeys, seed: r.Failure.Seed}
	if s.failed, s.symptom, err = first.play(s.ctx); err != nil {
		return c, errUnplayable
	}
	if s.symptom == (symptom{}) {
		return c, errHolds
	}
	c = shrink.Case{Seed: first.seed, Keys: s.pressedKeys(), Turns: s.turns(), Counts: duelCounts(s.original.Duel)}
	if s.symptom.key == expectKey {
		if first.cells = differingCells(s.failed.expectedMap, s.failed.run); first.cells == nil {
			return c, errSize
		}
		c.Expected = first.cells
		if _, s.symptom, err = first.play(s.ctx); err != nil {
			return c, err
		}
	}
	s.lastTurn = s.failed.run.World.Turn()
	if !s.chooseChecks(c) {
		return c, errUnsteady
	}
	s.lasting = s.symptom.isAtEnd() && s.failsWithMoreTurns(c)
	return c, nil
}

// chooseChecks keeps the failing check, and those that are judged before it. An error may need none at all.
func (s *shrinker) chooseChecks(c shrink.Case) bool {
	s.checks = functionKeys
	if i := slices.Index(functionKeys, s.symptom.key); i >= 0 {
		s.checks = functionKeys[:i+1]
	} else if s.symptom.key == "" {
		s.checks = nil
		if s.showsSymptom(c) {
			return true
		}
		s.checks = functionKeys
	}
	return s.showsSymptom(c)
}

// pressedKeys are the original's keys up to the failure.
func (s *shrinker) pressedKeys() []engine.Key {
	keys, _ := session.ParseKeys(s.original.Keys) // They have been played.
	return slices.Collect(keys.First(s.failed.steps).All())
}

// turns is how long every case is played, however many keys it loses.
func (s *shrinker) turns() int {
	w := s.failed.run.World
	played := w.Turn() - s.failed.firstTurn
	turns := s.original.Turns
	if turns < 0 && s.original.Keys == "" {
		turns = session.DefaultTurns
	}
	if !s.symptom.isAtEnd() {
		return max(played+1, min(turns, longer(played)))
	}
	if w.Inside(state.Access).TurnIsOpen() {
		played--
	}
	return max(turns, played, 0)
}

func longer(turns int) int { return 2*turns + 50 }

func (s *shrinker) attempt(c shrink.Case) attempt {
	return attempt{load: s.load, scenario: s.scenarioOf(c), checks: s.checks, cells: c.Expected, seed: c.Seed}
}

// load keeps the latest map loaded, since many cases differ only in their seed, keys or turns.
func (s *shrinker) load(sc *script.Scenario) (_ *session.Setup, err error) {
	key := fmt.Sprintf("%q %q %q", sc.Map, sc.Set, sc.Duel)
	if key != s.loadedKey {
		s.loadedKey = ""
		if s.loaded, err = s.suite.Load(sc); err != nil {
			return nil, err
		}
		s.loadedKey = key
	}
	return s.loaded, nil
}

// fails reports whether a case fails as the original did, and not for want of turns or of someone to act.
func (s *shrinker) fails(c shrink.Case) bool {
	if c.Seed > mostSeed || !s.hasAllNeeded(c) || !s.showsSymptom(c) {
		return false
	}
	// What never comes true must not turn into what only comes late, nor the other way round.
	turnsMatter := s.lasting || s.symptom.key == eventuallyKey
	return !turnsMatter || s.failsWithMoreTurns(c) == s.lasting
}

func (s *shrinker) showsSymptom(c shrink.Case) bool {
	s.tries++
	t, got, err := s.attempt(c).play(s.ctx)
	if err != nil || got != s.symptom {
		return false
	}
	isCutShort := got.isAtEnd() && got.end == engine.Running && t.run.World.Turn() < s.lastTurn
	return !isCutShort
}

// mostSeed is the largest that a test can name.
const mostSeed = 1 << 53

func (s *shrinker) failsWithMoreTurns(c shrink.Case) bool {
	c.Turns = longer(c.Turns)
	_, got, err := s.attempt(c).play(s.ctx)
	return err == nil && got.check == s.symptom.check
}

// stopped shows the progress, and reports whether to give up.
func (s *shrinker) stopped(best shrink.Case) bool {
	size := engine.Point{X: best.Grid.Width(), Y: len(best.Grid)}
	if best.Grid == nil {
		size = s.originalSize()
	}
	s.progress(ShrinkProgress{s.original.Name, size.X, size.Y, s.tries})
	return s.ctx.Err() != nil || s.tries >= mostTries
}

func (s *shrinker) originalSize() engine.Point {
	return engine.Point{X: s.failed.run.Map.Width, Y: s.failed.run.Map.Height}
}

func (s *shrinker) reduce(c shrink.Case) shrink.Case {
	config := shrink.Config{Fails: s.fails, Stopped: s.stopped}
	if c.Grid == nil {
		return shrink.Run(c, config)
	}
	config.Floor = s.drawing.Floor
	for symbol, kind := range s.drawing.Kinds {
		switch {
		case kind.Race != nil:
			config.Monsters = append(config.Monsters, symbol)
		case kind.Item != nil:
			config.Items = append(config.Items, symbol)
		case symbol != config.Floor:
			config.Terrain = append(config.Terrain, symbol)
		}
	}
	return shrink.Run(c, config)
}
