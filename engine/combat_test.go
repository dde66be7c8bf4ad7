package engine_test

import (
	"math"
	"strings"
	"testing"

	"monsterm/engine"
)

func TestTheHitRateFollowsTheFormula(t *testing.T) {
	const tries = 20_000
	cases := []struct{ attack, defence int }{{2, 4}, {0, 0}, {-3, 5}, {9, 0}, {8, 0}, {0, 10}, {0, 11}, {4, -2}}
	for _, c := range cases {
		w := withPlayer(t, engine.Config{Seed: 5}, "@.", func(r *engine.Race) { r.Attack = c.attack })
		dummy, _ := w.Spawn(race('o', nil, func(r *engine.Race) { r.HP, r.Defence = tries+1, c.defence }), at(2, 1))
		for range tries {
			step(t, w, engine.Attack(dummy.ID()))
		}
		want := float64(max(0, min(20, 11+c.attack-c.defence))) / 20
		got := float64(tries+1-dummy.HP()) / tries
		standardError := math.Sqrt(want * (1 - want) / tries)
		if math.Abs(got-want) > 4*standardError {
			t.Errorf("attack %d against defence %d hit %.4f of the time, not %.2f", c.attack, c.defence, got, want)
		}
	}
}

func TestTheMessageGivesTheDamageReallyDone(t *testing.T) {
	for _, c := range []struct {
		attack, armour, hp int
		want               string
	}{
		{100, 0, 9, "player hits o for 3 damage"},
		{100, 1, 9, "player hits o for 2 damage"},
		{100, 7, 9, "player hits o for 0 damage"},
		{100, 0, 2, "player hits o for 2 damage"},
		{-100, 0, 9, "player misses o"},
	} {
		w := withPlayer(t, engine.Config{}, "@.", func(r *engine.Race) { r.Attack, r.Damage = c.attack, 3 })
		w.Spawn(race('o', nil, func(r *engine.Race) { r.HP, r.Armour = c.hp, c.armour }), at(2, 1))
		step(t, w, engine.Attack(2))
		if w.Messages()[0].Text != c.want {
			t.Errorf("got %q, want %q", w.Messages()[0].Text, c.want)
		}
	}
}

func TestWhatAnAttackCanReach(t *testing.T) {
	for _, c := range []struct {
		moves   engine.Moves
		reach   int
		picture string
		target  engine.Point
		want    string
	}{
		{0, 1, "@o", at(2, 1), "o dies"},
		{0, 1, "@#", at(2, 1), "wall is destroyed"},
		{0, 1, "@C", at(2, 1), "carrot is destroyed"},
		{0, 1, "@.", at(2, 1), "There is nothing there to attack."},
		{0, 1, "@.", at(1, 1), "There is nothing there to attack."},
		{0, 1, "@.", at(0, 1), "The map ends here."},
		{0, 1, "@+", at(2, 1), "The web cannot be harmed."},
		{0, 1, "@.o", at(3, 1), "2 cells away."},
		{engine.Moves4, 1, "@. .o", at(2, 2), "No diagonal moves on this map."},
		{engine.Moves8NoCorners, 1, "@# .o", at(2, 2), "No cutting corners on this map."},
		{0, 3, "@+.o", at(4, 1), "o dies"},
		{0, 3, "@...o", at(5, 1), "4 cells away."},
		{0, 3, "@#.o", at(4, 1), "Out of sight."},
		{0, 3, "@o.o", at(4, 1), "O #1 is in the way."},
	} {
		w := withPlayer(t, engine.Config{Moves: c.moves}, c.picture, func(r *engine.Race) {
			neverMisses(r)
			r.Damage = 9
			r.Range = c.reach
		})
		if got := step(t, w, engine.AttackCell(c.target)); got != c.want {
			t.Errorf("%q at %v: got %q, want %q", c.picture, c.target, got, c.want)
		}
	}
}

func TestWallsAndItemsWearDown(t *testing.T) {
	w := withPlayer(t, engine.Config{}, "@#.", func(r *engine.Race) { r.Attack, r.Damage = 100, 2 })
	w.SpawnItem(items['c'], at(1, 1))
	if _, _, why := w.Path(w.Player().Race(), at(1, 1), at(3, 1), 1); !why.Refused() {
		t.Error("there is a path through the wall")
	}
	for blow := range 3 {
		if w.TerrainHP(at(2, 1)) != 5-2*blow || w.TopItem(at(1, 1)).HP() != 5-2*blow {
			t.Fatalf("after %d blows the wall has %d hit points", blow, w.TerrainHP(at(2, 1)))
		}
		step(t, w, engine.AttackCell(at(2, 1)))
		step(t, w, engine.AttackCell(at(1, 1)))
	}
	cells, _, _ := w.Path(w.Player().Race(), at(1, 1), at(3, 1), 1)
	if len(cells) != 2 || w.TopItem(at(1, 1)) != nil || !w.Sees(w.Player(), at(3, 1)) {
		t.Errorf("%q, with the path %v", picture(w), cells)
	}
	if got := step(t, w, engine.Attack(w.Player().ID())); got != "Nobody can attack themselves." {
		t.Error(got)
	}
}

func TestTheDeadDropWhatTheyCarryEvenInAFullCell(t *testing.T) {
	w := build(t, engine.Config{Stack: 1}, "@.")
	w.SpawnItem(items['c'], at(1, 1))
	step(t, w, engine.PickUp(0))
	w.SpawnItem(items[','], at(1, 1))
	w.Spawn(race('x', always(engine.Attack(1)), neverMisses, damage(99)), at(2, 1))
	press(t, w, "wait")
	if picture(w) != "cx" || w.Status() != engine.Lost || w.Player().Carrying() != nil {
		t.Errorf("%q, %v", picture(w), w.Status())
	}
}

func TestAKillInMidTurnNeitherSkipsNorRepeats(t *testing.T) {
	w := build(t, engine.Config{}, ".....")
	var acted strings.Builder
	attacks := map[int]engine.Action{2: engine.Attack(1), 3: engine.Attack(4)} // by id; the others wait
	killer := race('k', func(_ *engine.World, me *engine.Monster) engine.Action {
		acted.WriteByte(byte('0' + me.ID()))
		return attacks[me.ID()]
	}, neverMisses, damage(9))
	for x := range 5 {
		w.Spawn(killer, at(x+1, 1))
	}
	press(t, w, "wait wait")
	if acted.String() != "1235"+"235" {
		t.Errorf("they acted in the order %s", acted.String())
	}
}

func TestBreedingAndRegeneration(t *testing.T) {
	w := build(t, engine.Config{}, "...")
	breeder := race('B', func(w *engine.World, me *engine.Monster) engine.Action {
		action, _ := w.Breed(me)
		return action
	})
	breeder.HP = 5
	breeder.Breeds = true
	breeder.Regen = 4
	w.Spawn(breeder, at(1, 1))
	for turn, want := range []int{5, 5, 5, 8} {
		total := 0
		press(t, w, "wait")
		for m := range w.Monsters() {
			total += m.HP()
		}
		if total != want {
			t.Errorf("after turn %d they have %d hit points in all, not %d", turn+1, total, want)
		}
	}
}
