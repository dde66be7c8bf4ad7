package engine_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// plainRules prices a race's moves by the documented rules, with none of the engine's searches.
type plainRules struct {
	w        *engine.World
	race     *engine.Race
	moves    engine.Moves
	diagonal float64
}

// energy is what it takes to open a neighbouring cell and step onto it. It is infinite if that cannot be done.
func (r plainRules) energy(from, to engine.Point) float64 {
	scale := 1.0
	if from.X != to.X && from.Y != to.Y {
		sidesAreClear := r.w.CanMove(r.race, at(from.X, to.Y)) && r.w.CanMove(r.race, at(to.X, from.Y))
		if r.moves == engine.Moves4 || r.moves == engine.Moves8NoCorners && !sidesAreClear {
			return math.Inf(1)
		}
		scale = r.diagonal
	}
	opening := 0.0
	for t := r.w.TerrainAt(to); t != nil && from.Distance(to) == 1; t = t.Opens {
		if t.Blocks&engine.BlocksMonsters == 0 || slices.Contains(r.race.Passes, t.Name) {
			return opening + scale*float64(cmp.Or(t.Cost, 100))
		}
		if !r.race.OpensDoors {
			break
		}
		opening += 100
	}
	return math.Inf(1)
}

// dijkstra is the least energy from one cell to each that can be reached.
func (r plainRules) dijkstra(from engine.Point) map[engine.Point]float64 {
	settled := map[engine.Point]float64{}
	for pending := map[engine.Point]float64{from: 0}; len(pending) > 0; {
		nearest, least := from, math.Inf(1)
		for p, energy := range pending {
			if energy < least {
				nearest, least = p, energy
			}
		}
		settled[nearest] = least
		delete(pending, nearest)
		for _, by := range grid.Directions {
			p := nearest.Add(by)
			via := least + r.energy(nearest, p)
			if _, done := settled[p]; !done && via < cmp.Or(pending[p], math.Inf(1)) {
				pending[p] = via
			}
		}
	}
	return settled
}

// unevenGround has the symbols of a map with costs and doors.
const unevenGround = "....#~%%%__DDLW/"

// changeTerrain sets a few cells, unless someone is in the way.
func changeTerrain(t *rapid.T, w *engine.World) {
	for range rapid.IntRange(0, 3).Draw(t, "changes") {
		symbol := rapid.SampledFrom([]rune(strings.TrimLeft(unevenGround, "."))).Draw(t, "terrain")
		w.SetTerrain(rapid.SampledFrom(allCells(w)).Draw(t, "cell"), terrains[symbol])
	}
}

func TestWeightedPathsAreAsCheapAsDijkstras(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawScenario(t, rapid.SampledFrom([]string{unevenGround, "......#/", "%%%D"}).Draw(t, "ground"))
		w := build(outer, s.config, strings.Replace(s.picture, "@", ".", 1))
		r := races[rapid.SampledFrom([]rune("pkh")).Draw(t, "race")]
		start, _ := w.FreeCell(r)
		walker, _ := w.Spawn(r, start)
		for range 4 {
			changeTerrain(t, w)
			diagonal := rapid.SampledFrom([]float64{1, 1.5, math.Sqrt2, 3}).Draw(t, "diagonal")
			checkWeightedPaths(t, plainRules{w, r, s.config.Moves, diagonal}, walker.Pos())
			target := rapid.SampledFrom(allCells(w)).Draw(t, "target")
			followPathTo(t, plainRules{w, r, s.config.Moves, 1}, walker, target)
		}
	})
}

// checkWeightedPaths wants Path to each cell to be legal, to cost what it says, and to be a cheapest.
func checkWeightedPaths(t *rapid.T, rules plainRules, from engine.Point) {
	least := rules.dijkstra(from)
	for _, to := range allCells(rules.w) {
		want, reachable := least[to]
		cells, cost, why := rules.w.Path(rules.race, from, to, rules.diagonal)
		walked, end := 0.0, from
		for _, p := range cells {
			walked += rules.energy(end, p)
			end = p
		}
		isCheapest := end == to && math.Abs(100*cost-want) < 1e-6 && math.Abs(walked-want) < 1e-6
		if why.Refused() == reachable || reachable && !isCheapest {
			const form = "%q: from %v to %v got %v for %v (%v), want %v"
			t.Fatalf(form, picture(rules.w), from, to, cells, cost, why, want)
		}
	}
}

// followPathTo wants each step to bring the walker nearer by all that it costs, and StepsBetween to count them down.
func followPathTo(t *rapid.T, rules plainRules, walker *engine.Monster, target engine.Point) {
	w := rules.w
	for walker.Pos() != target {
		before, from := picture(w), walker.Pos()
		left, reachable := rules.dijkstra(from)[target]
		action, why := w.PathTo(walker, target)
		if why.Refused() == reachable {
			t.Fatalf("%q: from %v to %v got %v (%v)", before, from, target, action, why)
		}
		if !reachable {
			return
		}
		steps, _ := w.StepsBetween(rules.race, from, target)
		spent := min(rules.energy(from, from.Add(action.Move())), left)
		if why := w.Inside(state.Access).DoAction(walker, action); why.Refused() {
			t.Fatalf("%q: %v from %v was refused: %v", before, action, from, why)
		}
		opened := walker.Pos() == from
		if opened {
			spent = 100
		}
		gained := left - rules.dijkstra(walker.Pos())[target]
		stepsAfter, _ := w.StepsBetween(rules.race, walker.Pos(), target)
		mayCutCorner := opened && rules.moves == engine.Moves8NoCorners // An open door allows more diagonals.
		if gained < spent || !mayCutCorner && (gained != spent || stepsAfter != steps-1) {
			const form = "%q: %v from %v toward %v gained %v for %v, with %d and then %d steps left"
			t.Fatalf(form, before, action, from, target, gained, spent, steps, stepsAfter)
		}
	}
}

// pictureKinds finds the kinds that pictures are made of.
type pictureKinds struct{ floor *engine.Terrain }

func (pictureKinds) Item(string) *engine.ItemKind { return nil }

func (pictureKinds) Race(name string) *engine.Race {
	if name == engine.PlayerRace {
		return races['@']
	}
	return races[rune(name[0])]
}

func (k pictureKinds) Terrain(name string) *engine.Terrain {
	for _, terrain := range terrains {
		if terrain.Name == name {
			return terrain
		}
	}
	return k.floor
}

// answers is what everyone is told about their ways, with the work of each question.
func answers(w *engine.World, target engine.Point) (all []string) {
	note := func(answer ...fmt.Stringer) {
		all = append(all, fmt.Sprint(answer, w.Inside(state.Access).Work()))
		w.Inside(state.Access).SetWork(0)
	}
	w.Inside(state.Access).SetWork(0)
	for _, m := range everyone(w) {
		cells, cost, why := w.Path(m.Race(), m.Pos(), target, 1)
		all = append(all, fmt.Sprint(cells, cost))
		note(why)
		note(w.PathTo(m, target))
		note(w.Flee(m, target))
	}
	return all
}

func TestWeightedAnswersAndTheirWorkOweNothingToTheCaches(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawScenario(t, rapid.SampledFrom([]string{unevenGround, "........D"}).Draw(t, "ground")+"....pkkrfo")
		kinds := pictureKinds{&engine.Terrain{Name: "floor", Char: '.'}}
		w := build(outer, s.config, s.picture)
		for _, key := range s.keys[:5] {
			press(outer, w, string(key))
			changeTerrain(t, w)
			fresh, err := engine.Restore(w.Inside(state.Access).State(), kinds, nil)
			if err != nil {
				t.Fatal(err)
			}
			target := rapid.SampledFrom(append(allCells(w), w.Player().Pos())).Draw(t, "target")
			for _, p := range allCells(w) {
				w.StepsBetween(races['k'], p, target)
			}
			got, want := answers(w, target), answers(fresh, target)
			if !slices.Equal(got, want) || w.Hash() != fresh.Hash() {
				t.Fatalf("%q toward %v:\ngot  %q\nwant %q", picture(w), target, got, want)
			}
		}
	})
}

func TestAMapWhoseMudHasGoneIsSearchedAsIfItNeverHadAny(t *testing.T) {
	const room = "k...#... .r..#... ......o@"
	plain, dried := build(t, engine.Config{}, room), build(t, engine.Config{}, room)
	floor := dried.TerrainAt(at(3, 1))
	dried.SetTerrain(at(3, 1), terrains['%'])
	muddy := answers(dried, at(8, 1))
	dried.SetTerrain(at(3, 1), floor)
	got, want := answers(dried, at(8, 1)), answers(plain, at(8, 1))
	if !slices.Equal(got, want) || slices.Equal(muddy, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPathsCostIsInStepsOfFloor(t *testing.T) {
	for ground, want := range map[string]float64{
		".%.":   4,
		".__":   1,
		".L.":   4,
		".# #%": 4.5,
		".# #D": 2.5,
	} {
		w := build(t, engine.Config{}, ground)
		if _, cost, _ := w.Path(races['k'], at(1, 1), at(w.Width(), w.Height()), 1.5); cost != want {
			t.Errorf("%q costs %v, want %v", ground, cost, want)
		}
	}
}

func TestTacticsWeighTheGround(t *testing.T) {
	for name, pictures := range map[string][]string{
		"round mud":            {"p%%.@ .....", ".%%.@ .p...", ".%%.@ ..p.."},
		"through mud, slowly":  {"p%..@", ".p..@", ".p..@", ".p..@", ".%p.@"},
		"along a road":         {"p.....@ ._____.", "......@ .p____.", "......@ .__p__."},
		"a detour over floor":  {".%... po..@ .....", ".%... .o..@ .p..."},
		"a detour through mud": {".%... po..@ .#...", ".p... .o..@ .#..."},
		"a detour by a door":   {".D... ko..@ .%...", "./... ko..@ .%...", ".k... .o..@ .%..."},
		"fleeing over floor":   {"@.f%%%... .........", "@..%%%... ...f....."},
	} {
		t.Run(name, func(t *testing.T) {
			wantPictures(t, build(t, engine.Config{}, pictures[0]), "wait", pictures[1:]...)
		})
	}
}

func TestADetourTakesDeepMudIfThereIsNoOtherWay(t *testing.T) {
	w, _ := engine.NewWorld(engine.Config{Width: 60, Height: 60})
	for y := range 60 {
		w.SetTerrain(at(50, y+1), terrains['#'])
	}
	w.SetTerrain(at(50, 30), doorway)
	w.SetTerrain(at(50, 31), &engine.Terrain{Name: "bog", Cost: 10_000})
	w.Spawn(races['o'], at(50, 30))
	m, _ := w.Spawn(races['p'], at(49, 30))
	if action, why := w.PathTo(m, at(55, 30)); action.Move() != at(1, 1) {
		t.Errorf("got %v (%v)", action, why)
	}
}
