package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// The allocator rounds sizes up, and these are the classes that a monster and an item had in the first release.
func TestAPlainMonsterOrItemStaysInItsSizeClass(t *testing.T) {
	if monster, item := unsafe.Sizeof(engine.Monster{}), unsafe.Sizeof(engine.Item{}); monster > 176 || item > 96 {
		t.Errorf("a monster takes %d bytes, and an item %d", monster, item)
	}
}

func TestAZeroSpeedOrCapacityOfThePlayersIsTheDefault(t *testing.T) {
	w := withPlayer(t, engine.Config{}, "@...", func(r *engine.Race) { r.Speed, r.Capacity = 0, 0 })
	press(t, w, "right right")
	_, first := w.Give(w.Player(), items['C'])
	_, second := w.Give(w.Player(), items['c'])
	if w.Turn() != 2 || picture(w) != "..@." || first != nil || second == nil {
		t.Errorf("in turn %d it is %s, and the gifts gave %v and %v", w.Turn(), picture(w), first, second)
	}
}

func TestThePlayerGetsAsManyActionsAsAMonsterOfThatSpeed(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		pace := rapid.IntRange(10, 450).Draw(t, "speed")
		w := withPlayer(outer, engine.Config{}, "@.", speed(pace))
		thoughts := 0
		count := func(*engine.World, *engine.Monster) engine.Action {
			thoughts++
			return engine.Wait("")
		}
		if _, err := w.Spawn(race('x', count, speed(pace)), at(2, 1)); err != nil {
			t.Fatal(err)
		}
		keys := 0
		for ; w.Turn() < 40 || w.Inside(state.Access).TurnIsOpen(); keys++ {
			press(outer, w, "wait")
		}
		// A slow player's first key acts at once, where a monster must wait for its energy.
		if ahead := keys - thoughts; ahead < 0 || ahead > 1 || pace >= 100 && ahead != 0 {
			t.Fatalf("in %d turns the player acted %d times, and the monster %d", w.Turn(), keys, thoughts)
		}
	})
}

func TestTheOrderOfAnInventoryIsInTheHash(t *testing.T) {
	hashAfter := func(order ...int) (uint64, string) {
		w := withPlayer(t, engine.Config{}, "@", func(r *engine.Race) { r.Capacity = 2 })
		for range order {
			w.SpawnItem(items['C'], at(1, 1))
		}
		for _, id := range order {
			step(t, w, engine.PickUp(id))
		}
		return w.Hash(), fmt.Sprint(slices.Collect(w.Player().Inventory()))
	}
	one, _ := hashAfter(2, 3)
	other, inventory := hashAfter(3, 2)
	if one == other || inventory != "[carrot #3 carrot #2]" {
		t.Errorf("the hashes are %x and %x, and the inventory is %s", one, other, inventory)
	}
}

func TestARelationThatIsSetBackLeavesNoTrace(t *testing.T) {
	w := build(t, engine.Config{}, "@o")
	before := w.Hash()
	w.SetRelation("player", "monsters", engine.Neutral)
	changed, relation := w.Hash(), w.Relation(w.Monster(2), w.Player())
	w.SetRelation("monsters", "player", engine.Foe)
	if relation != engine.Neutral || changed == before || w.Hash() != before {
		t.Errorf("they were %v, and the hashes are %x, %x and %x", relation, before, changed, w.Hash())
	}
}

func TestAScriptedActionIsReadAsItWasWritten(t *testing.T) {
	inside := build(t, engine.Config{}, "@").Inside(state.Access)
	nested := data.Nested(data.List(data.Number(0.1)))
	args := data.List(data.Handle(3), data.String("a: \n\xff"), data.Bool(false), nested)
	written, _ := inside.Scripted(state.ActionCall{Name: "cast: fire", Args: args}).MarshalText()
	var read engine.Action
	err := read.UnmarshalText(written)
	again, _ := read.MarshalText()
	id, _ := read.Target()
	if err != nil || string(again) != string(written) || read.Name() != "cast: fire" || id != 3 {
		t.Errorf("%s was read as %s, %v", written, again, err)
	}
	for _, damaged := range []string{"act", "act:", "act:[]", "act:[1]", `act:{"a":"b"}`, `act:["heal"`} {
		if read.UnmarshalText([]byte(damaged)) == nil {
			t.Errorf("%s was read", damaged)
		}
	}
}
