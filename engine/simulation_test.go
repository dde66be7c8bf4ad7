package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/state"
)

var rock = &engine.Terrain{Name: "rock", Blocks: engine.BlocksAll, Opaque: true}

// field is a world of floor with one layer.
func field(width, height int, torus bool, seed uint64) *engine.World {
	w, _ := engine.NewWorld(engine.Config{Width: width, Height: height, Seed: seed})
	if torus {
		w.Inside(state.Access).MakeTorus()
	}
	w.Inside(state.Access).AddLayer(state.Layer{Name: "heat", Top: 1}, 0)
	return w
}

// A torus has no special place, so moving all that is on it must change no answer. Its sides are odd, since
// otherwise two ways round may be equally short.
func TestNoTacticCanTellWhereATorusIsJoined(t *testing.T) {
	const width, height = 9, 7
	race := engine.NewRace("archer")
	race.Range, race.Scent = 3, 9
	rapid.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOfNDistinct(rapid.IntRange(0, width*height-1), 4, 20, rapid.ID).Draw(t, "cells")
		answers := func(shift engine.Point) string {
			w := field(width, height, true, 1)
			inside := w.Inside(state.Access)
			var all []*engine.Monster
			for i, cell := range cells {
				p := inside.Size().Step(inside.Size().At(cell), shift)
				if i >= 3 {
					_ = w.SetTerrain(p, rock)
					continue
				}
				m, _ := w.Spawn(race, p)
				all = append(all, m)
			}
			me, other := all[0], all[1]
			_ = inside.SetLayer(0, inside.Size().Step(me.Pos(), engine.Point{X: -1, Y: 1}), 1)
			tried := func(a engine.Action, why engine.Reason) string { return fmt.Sprint(a, why) }
			way, cost, _ := w.Path(race, me.Pos(), other.Pos(), 1.5)
			everyone := func(*engine.Monster) bool { return true }
			return fmt.Sprintln(
				tried(w.Toward(me, other.Pos())), tried(w.PathTo(me, other.Pos())), tried(w.Flee(me, other.Pos())),
				tried(w.Wander(me)), tried(w.Track(me, race.Name)), tried(inside.Uphill(me, 0)), len(way), cost,
				w.Check(me, engine.Attack(other.ID())), w.Visible(me), inside.MonstersNear(me.Pos(), 2, me, everyone))
		}
		shift := engine.Point{X: rapid.IntRange(0, width).Draw(t, "dx"), Y: rapid.IntRange(0, height).Draw(t, "dy")}
		if plain, shifted := answers(engine.Point{}), answers(shift); plain != shifted {
			t.Fatalf("\n%s%s", plain, shifted)
		}
	})
}

func TestDiffusionIsWhatEachCellGivesAndKeepsTheSum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 7)
		w := field(side.Draw(t, "width"), side.Draw(t, "height"), rapid.Bool().Draw(t, "torus"), 1)
		inside := w.Inside(state.Access)
		size, floor := inside.Size(), w.TerrainAt(engine.Point{X: 1, Y: 1})
		for cell := range size.Cells() {
			_ = inside.SetLayer(0, size.At(cell), rapid.Float64Range(0, 100).Draw(t, "value"))
		}
		sum := inside.LayerSum(0)
		for range 3 { // Walls come and go between the rounds.
			for _, cell := range rapid.SliceOfN(rapid.IntRange(0, size.Cells()-1), 0, 6).Draw(t, "changed") {
				_ = w.SetTerrain(size.At(cell), rapid.SampledFrom([]*engine.Terrain{rock, floor}).Draw(t, "terrain"))
			}
			share := rapid.Float64Range(0, 1).Draw(t, "share")
			want := slices.Clone(inside.State().Numbers)
			for cell, value := range slices.Clone(want) {
				for _, p := range size.Neighbourhood(size.At(cell), 1) {
					if w.TerrainAt(p) == floor && w.TerrainAt(size.At(cell)) == floor {
						want[cell] -= value * share / 8
						want[size.Index(p)] += value * share / 8
					}
				}
			}
			inside.Diffuse(0, share)
			for cell, got := range inside.State().Numbers {
				if math.Abs(got-want[cell]) > 1e-12 || got < 0 {
					t.Fatalf("%v has %v, and not %v", size.At(cell), got, want[cell])
				}
			}
		}
		if now := inside.LayerSum(0); math.Abs(now-sum) > 1e-11 {
			t.Fatalf("the sum has gone from %v to %v", sum, now)
		}
	})
}

// The hash was taken on amd64. This test also runs on processors that can fuse a multiplication with an addition.
func TestLayersHaveTheSameBitsOnEveryProcessor(t *testing.T) {
	w := field(11, 7, true, 5)
	inside := w.Inside(state.Access)
	for cell := range inside.Size().Cells() {
		_ = inside.SetLayer(0, inside.Size().At(cell), portable.Normal(w.Random()))
	}
	for range 20 {
		inside.Diffuse(0, 0.3)
		inside.AdjustLayer(0, state.Adjustment{
			Times: state.Operand{Number: 1.1}, Plus: state.Operand{Number: 0.01},
			Least: state.Operand{Number: -9}, Most: state.Operand{Number: 9},
		})
	}
	if got := fmt.Sprintf("%x %x", w.Hash(), inside.LayerSum(0)); got != "f3d6c00d06352e87 0x1.3c29c254266c3p+05" {
		t.Errorf("got %s", got)
	}
}

func TestUphillFavoursNoDirection(t *testing.T) {
	w := field(3, 3, false, 1)
	inside := w.Inside(state.Access)
	m, _ := w.Spawn(engine.NewRace("ant"), engine.Point{X: 2, Y: 2})
	_ = inside.SetLayer(0, m.Pos(), -1)
	counts := map[engine.Point]int{}
	for range 800 {
		_ = w.Step(engine.Action{})
		a, _ := inside.Uphill(m, 0)
		counts[a.Move()]++
	}
	for by, count := range counts {
		if len(counts) != 8 || count < 65 || count > 135 {
			t.Errorf("%v was taken %d times in 800, and there were %d directions", by, count, len(counts))
		}
	}
}

// raceForTheMiddle has two monsters step at the cell between them. It tells who got it, and how many saw it free.
func raceForTheMiddle(order state.Order, seed uint64) (winner, sawItFree int, loser engine.Outcome) {
	w := field(3, 1, false, seed)
	w.Inside(state.Access).SetOrder(order)
	middle, race := engine.Point{X: 2, Y: 1}, engine.NewRace("runner")
	race.Mind = engine.MindFunc(func(w *engine.World, m *engine.Monster) engine.Action {
		if !w.Reserved(middle) {
			sawItFree++
		}
		return engine.Step(middle.X-m.Pos().X, 0)
	})
	_, _ = w.Spawn(race, engine.Point{X: 1, Y: 1})
	_, _ = w.Spawn(race, engine.Point{X: 3, Y: 1})
	_ = w.Step(engine.Action{})
	winner = w.MonsterAt(middle).ID()
	return winner, sawItFree, w.Monster(3 - winner).Last()
}

func TestTheOrderDecidesARaceForACell(t *testing.T) {
	for _, c := range []struct {
		order                  state.Order
		least, most, sawItFree int
	}{{state.ByID, 400, 400, 1}, {state.Shuffled, 170, 230, 1}, {state.Together, 170, 230, 2}} {
		winsOfTheOlder := 0
		for seed := range uint64(400) {
			winner, sawItFree, loser := raceForTheMiddle(c.order, seed)
			if sawItFree != c.sawItFree || loser.OK() {
				t.Fatalf("in order %d, %d saw the cell free, and the loser's step was %v", c.order, sawItFree, loser)
			}
			winsOfTheOlder += 2 - winner
		}
		if winsOfTheOlder < c.least || winsOfTheOlder > c.most {
			t.Errorf("in order %d the older has won %d of 400", c.order, winsOfTheOlder)
		}
	}
}

func TestTheOrderChangesNobodysSpeedOrLuck(t *testing.T) {
	draws := func(order state.Order) string {
		w := field(3, 1, false, 7)
		w.Inside(state.Access).SetOrder(order)
		drawn := map[int][]int{}
		for x, speed := range []int{50, 100, 250} {
			race := engine.NewRace("dice")
			race.Speed = speed
			race.Mind = engine.MindFunc(func(_ *engine.World, m *engine.Monster) engine.Action {
				drawn[m.ID()] = append(drawn[m.ID()], m.Random().Intn(100))
				return engine.Action{}
			})
			_, _ = w.Spawn(race, engine.Point{X: x + 1, Y: 1})
		}
		for range 4 {
			_ = w.Step(engine.Action{})
		}
		return fmt.Sprint(drawn, w.Random().Intn(1000), w.Inside(state.Access).State().Streams)
	}
	for _, order := range []state.Order{state.Shuffled, state.Together} {
		if got, want := draws(order), draws(state.ByID); got != want {
			t.Errorf("order %d gives %s, and not %s", order, got, want)
		}
	}
}

func BenchmarkDiffuse512(b *testing.B) {
	w := field(512, 512, true, 1)
	inside := w.Inside(state.Access)
	for cell := range inside.Size().Cells() {
		_ = inside.SetLayer(0, inside.Size().At(cell), w.Random().Float())
	}
	for b.Loop() {
		inside.Diffuse(0, 0.5)
	}
}
