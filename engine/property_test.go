package engine_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	_ "monsterm/engine/internal/testutil"
)

// scenario is a crowded little world, and keys to press in it.
type scenario struct {
	config  engine.Config
	picture string
	keys    []engine.Key
}

func drawScenario(t *rapid.T, symbols string) scenario {
	width, height := rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height")
	cells := rapid.SliceOfN(rapid.SampledFrom([]rune(symbols)), width*height, width*height).Draw(t, "cells")
	cells[rapid.IntRange(0, len(cells)-1).Draw(t, "player")] = '@'
	var rows []string
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return scenario{
		config: engine.Config{
			Seed:  rapid.Uint64().Draw(t, "seed"),
			Moves: engine.Moves(rapid.IntRange(0, 2).Draw(t, "moves")),
		},
		picture: strings.Join(rows, " "),
		keys:    rapid.SliceOfN(rapid.SampledFrom(engine.NamedKeys()), 5, 30).Draw(t, "keys"),
	}
}

// crowd has the symbols of a busy scenario. One that is repeated is drawn more often.
const crowd = "......#=~+bbmm&><FSgsppf"

// drawCrowd is a busy scenario, with or without doors and terrain that costs more or less.
func drawCrowd(t *rapid.T) scenario {
	return drawScenario(t, rapid.SampledFrom([]string{crowd, crowd + "%%_DDLWkkrh"}).Draw(t, "symbols"))
}

// everyone is the living monsters, with the player.
func everyone(w *engine.World) []*engine.Monster {
	all := slices.Collect(w.Monsters())
	if player := w.Player(); player != nil && player.Alive() {
		all = append(all, player)
	}
	return all
}

func TestSolidsNeverShareACellAndAllStandWhereTheyCan(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawCrowd(t)
		w := build(outer, s.config, s.picture)
		for _, key := range s.keys {
			press(outer, w, string(key))
			solids := map[engine.Point]int{}
			for _, m := range everyone(w) {
				if m.Race().Solid {
					solids[m.Pos()]++
				}
				if !w.CanMove(m.Race(), m.Pos()) || solids[m.Pos()] > 1 {
					t.Fatalf("%v is at %v in %q", m, m.Pos(), picture(w))
				}
			}
			for _, p := range allCells(w) {
				if w.Reserved(p) != (solids[p] == 1) {
					t.Fatalf("Reserved(%v) disagrees with a scan of the table in %q", p, picture(w))
				}
			}
		}
	})
}

func TestASeedRepeatsAndLookingChangesNothing(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawCrowd(t)
		plain, watched := build(outer, s.config, s.picture), build(outer, s.config, s.picture)
		for _, key := range s.keys {
			for _, m := range everyone(watched) {
				watched.Visible(m)
				watched.PathTo(m, at(1, 1))
				watched.PathTo(m, watched.Player().Pos())
				watched.Flee(m, at(1, 1))
			}
			press(outer, plain, string(key))
			press(outer, watched, string(key))
			if plain.Hash() != watched.Hash() || picture(plain) != picture(watched) {
				t.Fatalf("%q became %q in one run and %q in the other", s.picture, picture(plain), picture(watched))
			}
		}
	})
}

func TestSeedsDiffer(t *testing.T) {
	ends := map[string]bool{}
	for seed := range uint64(20) {
		w := build(t, engine.Config{Seed: seed}, "m...... ....... ...m... ....... ......m")
		press(t, w, "wait wait wait wait")
		ends[picture(w)] = true
	}
	if len(ends) < 19 {
		t.Errorf("20 seeds had only %d different ends", len(ends))
	}
}

func TestFreeCellFillsTheMapAndThenSaysSo(t *testing.T) {
	w := build(t, engine.Config{}, "..#.. .~.=. ..@..")
	for p, ok := w.FreeCell(races['o']); ok; p, ok = w.FreeCell(races['o']) {
		if _, err := w.Spawn(races['o'], p); err != nil {
			t.Fatal(err)
		}
	}
	if picture(w) != "oo#oo o~ooo oo@oo" {
		t.Errorf("got %q", picture(w))
	}
}
