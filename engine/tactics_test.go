package engine_test

import (
	"slices"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// executorSteps asks the executor itself which steps a race has, by trying each in an empty copy of the map.
type executorSteps struct {
	empty *engine.World
	probe *engine.Monster
}

func (e executorSteps) Neighbors(p gruid.Point) (open []gruid.Point) {
	e.empty.Place(e.probe, engine.Point(p))
	for _, by := range grid.Directions {
		if !e.empty.Check(e.probe, engine.Step(by.X, by.Y)).Refused() {
			open = append(open, p.Add(gruid.Point(by)))
		}
	}
	return open
}

func TestPathsAreAsShortAsGruidsAndObeyTheExecutor(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawScenario(t, ".....##=~+")
		r := races[rapid.SampledFrom([]rune("@os")).Draw(t, "race")]
		w := build(outer, s.config, strings.Replace(s.picture, "@", ".", 1))
		from, _ := w.FreeCell(r)
		probe, _ := w.Spawn(r, from)
		oracle := paths.NewPathRange(gruid.NewRange(0, 0, 11, 11))
		rules := executorSteps{w, probe}
		for round := range 4 { // The map changes under the caches.
			w.Place(probe, from)
			changed := at(1+rapid.IntRange(0, 8).Draw(t, "x"), 1+rapid.IntRange(0, 6).Draw(t, "y"))
			w.SetTerrain(changed, terrains[[]rune("#~=")[round%3]])
			oracle.BreadthFirstMap(rules, []gruid.Point{gruid.Point(from)}, longestPath)
			for _, to := range allCells(w) {
				checkPath(t, rules, from, to, oracle.BreadthFirstMapAt(gruid.Point(to)))
			}
		}
	})
}

// longestPath is more steps than any path of a scenario has. gruid gives a greater length where there is none.
const longestPath = 99

// checkPath wants Path and PathTo to take so many steps, and each step of Path to be legal.
func checkPath(t *rapid.T, rules executorSteps, from, to engine.Point, want int) {
	w, probe := rules.empty, rules.probe
	w.Place(probe, from)
	cells, cost, why := w.Path(probe.Race(), from, to, 1)
	found := !why.Refused()
	shortest := len(cells) == want && cost == float64(want)
	if found != (want <= longestPath) || found && !shortest {
		t.Fatalf("%q: from %v to %v got %v (%v), and gruid %d", picture(w), from, to, cells, why, want)
	}
	for _, p := range cells {
		legal := slices.Contains(rules.Neighbors(gruid.Point(probe.Pos())), gruid.Point(p))
		if !legal || w.Place(probe, p) != nil {
			t.Fatalf("%q: the path %v has an illegal step", picture(w), cells)
		}
	}
	w.Place(probe, from)
	steps := 0
	for ; steps < longestPath; steps++ {
		action, why := w.PathTo(probe, to)
		if why.Refused() {
			break
		}
		w.Place(probe, probe.Pos().Add(action.Move()))
	}
	if steps != len(cells) {
		t.Fatalf("%q: PathTo took %d steps from %v to %v", picture(w), steps, from, to)
	}
}

func TestTacticsReturnOnlyWhatIsLegal(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawCrowd(t)
		w := build(outer, s.config, s.picture)
		for _, key := range s.keys {
			press(outer, w, string(key))
			target := at(rapid.IntRange(0, 10).Draw(t, "x"), rapid.IntRange(0, 8).Draw(t, "y"))
			for _, m := range everyone(w) {
				check := func(action engine.Action, why engine.Reason) {
					if refusal := w.Check(m, action); refusal.Refused() || why.Refused() && why.String() == "" {
						t.Fatalf("%q: %v was offered %v: %v", picture(w), m, action, refusal)
					}
				}
				check(w.Toward(m, target))
				check(w.PathTo(m, target))
				check(w.Flee(m, target))
				check(w.Wander(m))
				check(w.Track(m, engine.PlayerRace))
			}
		}
	})
}

func TestTheStraightestOfEqualPathsIsTaken(t *testing.T) {
	for _, c := range []struct{ picture, want string }{
		{"....... p.....@ .......", "....... pxxxxxx ......."},
		{"p...... ....... ......@", "px..... ..xxx.. .....xx"},
		{"......... ......... p...#...@ ....#....", "......... ....x.... pxxx#xxxx ....#...."},
	} {
		w := build(t, engine.Config{}, c.picture)
		walker := slices.Collect(w.Monsters())[0]
		cells, _, _ := w.Path(walker.Race(), walker.Pos(), w.Player().Pos(), 1)
		marked := []byte(c.picture)
		for _, p := range cells {
			marked[(p.Y-1)*(w.Width()+1)+p.X-1] = 'x'
		}
		if string(marked) != c.want {
			t.Errorf("got %q, want %q", marked, c.want)
		}
	}
	w := build(t, engine.Config{}, "......... p.......@ .........")
	press(t, w, "wait wait wait")
	if picture(w) != "......... ...p....@ ........." {
		t.Errorf("PathTo left the straight line: %q", picture(w))
	}
}

// walk plays turns, and fails if anyone turns straight back more than so many times.
func walk(t *testing.T, w *engine.World, turns, mostReversals int) {
	t.Helper()
	trails := map[*engine.Monster][]engine.Point{}
	reversals := map[*engine.Monster]int{}
	for range turns {
		for m := range w.Monsters() {
			trail := slices.Compact(append(trails[m], m.Pos()))
			n := len(trail)
			moved := n > len(trails[m])
			if moved && n > 2 && trail[n-3] == m.Pos() {
				reversals[m]++
				if reversals[m] > mostReversals {
					t.Fatalf("%v jitters: %v", m, trail)
				}
			}
			trails[m] = trail
		}
		press(t, w, "wait")
	}
}

func TestPathToGoesRoundThoseWhoStandStill(t *testing.T) {
	for _, before := range []string{
		"...o... p..o..@ ...o... .......",
		"..ooo.. p...o.@ ..ooo.. .......",
		"p....o.@ .######. .######. ........",
	} {
		w := build(t, engine.Config{}, before)
		walk(t, w, 22, 1)
		walker := w.Nearest(w.Player(), func(m *engine.Monster) bool { return m.Race() == races['p'] })
		if walker == nil || walker.Pos().Distance(w.Player().Pos()) != 1 {
			t.Errorf("%q ended as %q", before, picture(w))
		}
	}
}

func TestACrowdQueuesWithoutJitter(t *testing.T) {
	for before, after := range map[string]string{
		"p.p.p..o.@":                    "....pppo.@",
		"pppp.....@":                    ".....pppp@",
		"@.....pppp":                    "@pppp.....",
		"ppp#..... pp.....@. ppp#.....": "...#ppp.. ....ppp@. ...#.pp..",
	} {
		w := build(t, engine.Config{}, before)
		walk(t, w, 40, 0)
		if picture(w) != after {
			t.Errorf("%q ended as %q", before, picture(w))
		}
	}
}

func TestTwoWhoMeetHeadOnGetPast(t *testing.T) {
	for _, room := range []string{"......... ......... .........", "......... .#######. ........."} {
		for moves := range engine.Moves(3) {
			w := build(t, engine.Config{Moves: moves}, room)
			goTo := func(x int) *engine.Race {
				return race('p', func(w *engine.World, me *engine.Monster) engine.Action {
					action, _ := w.PathTo(me, at(x, 1))
					return action
				})
			}
			a, _ := w.Spawn(goTo(9), at(2, 1))
			b, _ := w.Spawn(goTo(1), at(8, 1))
			press(t, w, strings.Repeat("wait ", 40))
			if a.Pos() != at(9, 1) || b.Pos() != at(1, 1) {
				t.Errorf("moves %v: %q", moves, picture(w))
			}
		}
	}
}

func TestAMovingColumnIsNotLeftForALongWayRound(t *testing.T) {
	w := build(t, engine.Config{}, ".pppp..........@ .##############. ................")
	walk(t, w, 6, 0)
	if !strings.HasSuffix(picture(w), " .##############. ................") {
		t.Errorf("got %q", picture(w))
	}
}

func TestAnUnreachableTargetIsCheap(t *testing.T) {
	w, _ := engine.NewWorld(engine.Config{Width: 300, Height: 300})
	for y := range 300 {
		w.SetTerrain(at(150, y+1), terrains['#'])
	}
	m, _ := w.Spawn(races['o'], at(1, 1))
	before := w.Inside(state.Access).Work()
	_, _, noPath := w.Path(m.Race(), m.Pos(), at(300, 300), 1)
	_, why := w.PathTo(m, at(300, 300))
	work := w.Inside(state.Access).Work() - before
	if why.String() != "there is no way there" || noPath != why || work > 100 {
		t.Errorf("%q and %q, for %d of work", why, noPath, work)
	}
}

func TestFleeing(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"straight away": {
			"..@.f......",
			"..@.......f",
		},
		"not into the nearest dead end": {
			"@..f.#### ###.##### ###......",
			"@....#### ###.##### ###.....f",
		},
		"round those in the way": {
			"...o...... @.fo...... ...o...... ..........",
			"...o...... @..o...... ...o...... .........f",
		},
		"on, though it cannot follow": {
			"@=f...............",
			"@=...............f",
		},
		"past the threat": {
			"....#############  f.@.............. ....#############",
			"....############# ..@.............f ....#############",
		},
		"to where it cannot follow": {
			"@...f..... ####=##### ####....## ",
			"@......... ####=##### ####...f##",
		},
	} {
		w := build(t, engine.Config{}, c.before)
		walk(t, w, 30, 0)
		if picture(w) != c.after {
			t.Errorf("%s: got %q, want %q", name, picture(w), c.after)
		}
	}
}
