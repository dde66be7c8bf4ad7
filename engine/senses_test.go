package engine_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
)

// foggy is a game with fog, and no other rule.
type foggy struct{}

func (foggy) Rules() engine.Rules       { return engine.Rules{Fog: true} }
func (foggy) Start(*engine.World) error { return nil }
func (foggy) Tick(*engine.World) error  { return nil }

func (foggy) Key(_ *engine.World, key engine.Key) (engine.Action, bool, error) {
	action, acts := key.Action()
	return action, acts, nil
}

func TestSightIsSymmetricAndAllAgreeOnIt(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s := drawScenario(t, "ooo..##")
		w := build(outer, s.config, s.picture)
		w.Start(foggy{})
		for _, a := range everyone(w) {
			visible := w.Visible(a)
			for _, b := range everyone(w) {
				sees := w.Sees(a, b.Pos())
				symmetric := sees == w.Sees(b, a.Pos())
				visibleAgrees := a == b || sees == slices.Contains(visible, b)
				fogAgrees := a != w.Player() || sees == w.InView(b.Pos())
				if !symmetric || !visibleAgrees || !fogAgrees {
					t.Fatalf("in %q, the answers differ on whether %v sees %v", s.picture, a.Pos(), b.Pos())
				}
			}
		}
	})
}

func TestStraightWallsHaveNoHoles(t *testing.T) {
	const width, height = 9, 7
	edge := strings.Repeat("#", width) + " "
	room := edge + strings.Repeat("#"+strings.Repeat(".", width-2)+"# ", height-2) + edge
	for inside := range (width - 2) * (height - 2) {
		w := build(t, engine.Config{}, room)
		m, _ := w.Spawn(races['o'], at(2+inside%(width-2), 2+inside/(width-2)))
		for _, p := range allCells(w) {
			if !w.Sees(m, p) {
				t.Errorf("from %v in a bare room, %v is not seen", m.Pos(), p)
			}
		}
	}
}

func TestFogRemembersAndHidesFarEvents(t *testing.T) {
	w := build(t, engine.Config{}, "@"+strings.Repeat(".", 29))
	w.Start(foggy{})
	w.Spawn(races['o'], at(30, 1))
	w.Spawn(race('x', always(engine.Attack(2))), at(29, 1))
	press(t, w, strings.Repeat("right ", 10))
	remembersBehind := !w.InView(at(2, 1)) && w.Explored(at(2, 1))
	seesEightAhead := w.InView(at(19, 1)) && !w.Explored(at(20, 1))
	if !remembersBehind || !seesEightAhead || lastMessage(w) != "" {
		t.Errorf("the fog is wrong; the last message is %q", lastMessage(w))
	}
}

func TestScentFadesAndIsTrackedByTheRules(t *testing.T) {
	w := withPlayer(t, engine.Config{}, "@.~..", func(r *engine.Race) { r.Scent = 10 })
	press(t, w, "right right right right")
	hound, _ := w.Spawn(race('h', func(w *engine.World, me *engine.Monster) engine.Action {
		action, _ := w.Track(me, engine.PlayerRace)
		return action
	}), at(1, 1))
	press(t, w, "wait wait wait")
	_, why := w.Track(hound, engine.PlayerRace)
	scent := w.Scent(engine.PlayerRace, at(2, 1))
	if picture(w) != ".h~.@" || why.String() != "blocked by ward" || scent != 4 {
		t.Errorf("%q: %v, on scent %d", picture(w), why, scent)
	}
	press(t, w, strings.Repeat("wait ", 6))
	if w.Scent(engine.PlayerRace, at(4, 1)) != 0 || w.Scent(engine.PlayerRace, at(5, 1)) != 10 {
		t.Error("the trail has not faded as it should")
	}
}
