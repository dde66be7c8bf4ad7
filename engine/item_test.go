package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
)

func TestAStackIsLargestFirstAndNewestAmongEquals(t *testing.T) {
	w := build(t, engine.Config{}, ".")
	for _, symbol := range "C,c,C" {
		w.SpawnItem(items[symbol], at(1, 1))
	}
	if got := fmt.Sprint(slices.Collect(w.ItemsAt(at(1, 1)))); got != "[carrot #5 cake #3 carrot #1 dust #4 dust #2]" {
		t.Error(got)
	}
}

func TestEachWayOfHandlingAnItemHasItsMessage(t *testing.T) {
	w := build(t, engine.Config{Stack: 1}, "@C,o.c")
	const me, carrot, dust, other, cake = 1, 2, 3, 4, 5
	for i, c := range []struct {
		action engine.Action
		want   string
	}{
		{engine.PickUp(0), "There is nothing here to pick up."},
		{engine.Drop(), "There is nothing to drop."},
		{engine.Eat(0), "There is nothing here to eat."},
		{engine.PickUp(me), "Nobody can pick themselves up."},
		{engine.PickUp(other), "Only an item can be picked up."},
		{engine.Eat(other), "Only an item can be eaten."},
		{engine.PickUp(carrot), "1 cell away."},
		{engine.Eat(cake), "5 cells away."},
		{stepRight, "5 cells away."},
		{engine.PickUp(0), "player picks up carrot"},
		{stepRight, "player picks up carrot"},
		{engine.PickUp(dust), "Already carrying carrot."},
		{engine.Drop(), "There is no room here for the carrot."},
		{engine.Eat(dust), "The dust cannot be eaten."},
		{engine.Eat(0), "player eats carrot"},
		{engine.Eat(carrot), "It is gone."},
		{engine.PickUp(dust), "player picks up dust"},
		{engine.Drop(), "player drops dust"},
	} {
		if got := step(t, w, c.action); got != c.want {
			t.Fatalf("action %d, %v: got %q, want %q", i+1, c.action, got, c.want)
		}
	}
}

func TestFoodHealsUpToTheMost(t *testing.T) {
	w := build(t, engine.Config{}, "@.")
	biter, _ := w.Spawn(race('x', always(engine.Attack(1)), neverMisses, damage(6)), at(2, 1))
	press(t, w, "wait")
	w.Remove(biter)
	for _, want := range []int{18, 20} {
		w.SpawnItem(items['C'], at(1, 1))
		step(t, w, engine.Eat(0))
		if w.Player().HP() != want {
			t.Errorf("the player has %d hit points, not %d", w.Player().HP(), want)
		}
	}
}

func TestOnlyAThiefTakesFromAnothersHands(t *testing.T) {
	for _, steals := range []bool{false, true} {
		w := build(t, engine.Config{}, "@.")
		cake, _ := w.SpawnItem(items['c'], at(1, 1))
		taker := race('t', always(engine.PickUp(cake.ID())))
		taker.Steals = steals
		m, _ := w.Spawn(taker, at(2, 1))
		step(t, w, engine.PickUp(0))
		if (cake.Holder() == m) != steals || (w.Player().Carrying() == nil) != steals {
			t.Errorf("steals %v: %v has the cake", steals, cake.Holder())
		}
	}
}

// anyAction is a mind that tries a random action on a random target, whether or not that is legal.
func anyAction(w *engine.World, me *engine.Monster) engine.Action {
	dice := me.Random()
	id := dice.Intn(12) * dice.Intn(4)
	by := at(dice.Intn(3)-1, dice.Intn(3)-1)
	breed, _ := w.Breed(me)
	actions := []engine.Action{
		engine.Step(by.X, by.Y), engine.Step(by.X, by.Y),
		engine.PickUp(id), engine.PickUp(0), engine.Drop(), engine.Eat(id),
		engine.Attack(id), engine.AttackCell(me.Pos().Add(by)),
		breed,
	}
	return actions[dice.Intn(len(actions))]
}

func TestItemsAreNeverDuplicatedOrLost(outer *testing.T) {
	ends := 0
	rapid.Check(outer, func(t *rapid.T) {
		s := drawScenario(t, "..#xxtt,CCc")
		s.config.Stack = rapid.IntRange(1, 3).Draw(t, "stack")
		w := build(outer, s.config, s.picture)
		made := slices.Collect(w.Items())
		ended := map[*engine.Item]bool{}
		w.Watch(func(e engine.Event) {
			if e.Item != nil && (e.Kind == engine.EventEat || e.Kind == engine.EventDeath) {
				ended[e.Item] = true
				ends++
			}
		})
		for range s.keys {
			step(outer, w, anyAction(w, w.Player()))
			found := map[*engine.Item]int{}
			for _, p := range allCells(w) {
				stack := slices.Collect(w.ItemsAt(p))
				for j, it := range stack {
					found[it]++
					if j > 0 && it.Kind().Size > stack[j-1].Kind().Size {
						t.Fatalf("the stack %v is out of order", stack)
					}
				}
			}
			for _, m := range everyone(w) {
				found[m.Carrying()]++
			}
			for _, it := range made {
				if ended[it] && found[it] != 0 || !ended[it] && found[it] != 1 {
					t.Fatalf("%v is in %d places; eaten or destroyed: %v", it, found[it], ended[it])
				}
			}
		}
	})
	if ends == 0 {
		outer.Error("nothing was ever eaten or destroyed")
	}
}
