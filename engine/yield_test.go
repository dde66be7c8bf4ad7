package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
)

// crossing sends each o of a picture by PathTo to the far side, and takes it off the map when it gets there.
// It returns the turn in which the last arrived, or 0 if they never all did.
func crossing(t testing.TB, moves engine.Moves, rows string, speeds ...int) int {
	w := build(t, engine.Config{Moves: moves}, strings.ReplaceAll(rows, "o", "."))
	goals := map[*engine.Monster]engine.Point{}
	mind := func(w *engine.World, me *engine.Monster) engine.Action {
		action, _ := w.PathTo(me, goals[me])
		return action
	}
	for y, row := range strings.Fields(rows) {
		for x, symbol := range row {
			if symbol == 'o' {
				m, _ := w.Spawn(race('o', mind, speed(speeds[len(goals)%len(speeds)]), opensDoors), at(x+1, y+1))
				goals[m] = at(1, 2)
				if x < len(row)/2 {
					goals[m] = at(len(row), 2)
				}
			}
		}
	}
	for w.MonsterCount() > 0 && w.Turn() < 1000 {
		step(t, w, engine.Action{})
		for m, goal := range goals {
			if m.Pos() == goal {
				w.Remove(m)
			}
		}
	}
	if w.MonsterCount() > 0 {
		t.Log(picture(w))
		return 0
	}
	return w.Turn()
}

var allMoves = []engine.Moves{engine.Moves8, engine.Moves4, engine.Moves8NoCorners}

func TestOneGivesWayInACorridor(t *testing.T) {
	for _, rows := range []string{
		"...#####... .o.......o. ...#####...",
		"########... o........o. ########...", // only the one on the right has a room behind it
		"##.######## o.........o ###########", // an alcove
	} {
		for _, moves := range allMoves {
			if turns := crossing(t, moves, rows, 100); turns == 0 || turns > 60 {
				t.Errorf("%s with moves %v took %d turns", rows, moves, turns)
			}
		}
	}
}

func TestOneGivesWayOverUnevenGround(t *testing.T) {
	for _, rows := range []string{
		"##%######## o...D.%...o ###########", // a muddy alcove
		"##D######## o....__...o ###########", // an alcove behind a door
		"..oo##ooo. ...o%%.oo. %%%%##._%%",    // The road makes four wait in a ring.
	} {
		for _, moves := range allMoves {
			if turns := crossing(t, moves, rows, 100); turns == 0 || turns > 300 {
				t.Errorf("%s with moves %v took %d turns", rows, moves, turns)
			}
		}
	}
}

func TestCrowdsPassEachOtherInACorridor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(1, 12).Draw(t, "length")
		room := func() string { return rapid.StringMatching(`[o.]{3}`).Draw(t, "room") }
		wall := strings.Repeat("#", length)
		top := "." + room() + wall + room() + "."
		ground := rapid.SampledFrom([]string{`\.`, `[.%_D]`}).Draw(t, "ground")
		stretch := func(cells int) string {
			return rapid.StringMatching(fmt.Sprintf("%s{%d}", ground, cells)).Draw(t, "stretch")
		}
		middle := "." + room() + stretch(length) + room() + "."
		bottom := stretch(4) + wall + stretch(4)
		rows := top + " " + middle + " " + bottom
		moves := rapid.SampledFrom(allMoves).Draw(t, "moves")
		speeds := rapid.SliceOfN(rapid.SampledFrom([]int{100, 50, 200}), 1, 3).Draw(t, "speeds")
		if strings.Contains(rows, "o") && crossing(rapidTB{t: t}, moves, rows, speeds...) == 0 {
			t.Fatal("they never pass in", rows)
		}
	})
}

// rapidTB lets a helper for ordinary tests serve a property test.
type rapidTB struct {
	testing.TB
	t *rapid.T
}

func (rapidTB) Helper()             {}
func (q rapidTB) Log(args ...any)   { q.t.Log(args...) }
func (q rapidTB) Fatal(args ...any) { q.t.Fatal(args...) }
