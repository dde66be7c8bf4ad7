package history

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// tablesIn names the fields of a type that are tables, at any depth.
func tablesIn(of reflect.Type) (names []string) {
	if of.Kind() == reflect.Slice || of.Kind() == reflect.Pointer {
		return tablesIn(of.Elem())
	}
	if of.Kind() != reflect.Struct {
		return nil
	}
	for field := range of.Fields() {
		if field.Type == reflect.TypeFor[data.Table]() || field.Type == reflect.TypeFor[*data.Table]() {
			names = append(names, of.Name()+"."+field.Name)
		} else if field.Name != "Left" { // Those areas have the tables of the present one.
			names = append(names, tablesIn(field.Type)...)
		}
	}
	return names
}

func TestEveryTableOfTheStateCountsAgainstTheLimit(t *testing.T) {
	// Run.Param never changes, so all moments share it.
	counted := []string{
		"Run.Param", "Team.Mem", "Run.GameMem", "Run.Measures",
		"Monster.Mem", "Overrides.Stats", "Overrides.Traits", "Effect.Data",
		"Overrides.Stats", "Overrides.Traits", // of an item
	}
	if found := tablesIn(reflect.TypeFor[state.World]()); !slices.Equal(found, counted) {
		t.Errorf("the state has the tables %v. Count a new one in sizeBeyond, and then list it here", found)
	}
}

func TestExtrasCountOnceWhileTheyAreShared(t *testing.T) {
	const size = 100_000
	large := data.List(data.String(strings.Repeat("x", size)))
	for name, s := range map[string]state.Area{
		"a monster's traits": {Monsters: []state.Monster{{ID: 1, Extras: &state.Extras{
			Overrides: state.Overrides{Traits: &large},
		}}}},
		"an effect's data": {Monsters: []state.Monster{{ID: 1, Extras: &state.Extras{
			Effects: []state.Effect{{Name: "poison", Data: large}},
		}}}},
		"an item's traits": {Items: []state.Item{{ID: 1, Extras: &state.Overrides{Traits: &large}}}},
	} {
		empty := &moment[int]{}
		now := &moment[int]{monsters: empty.monsters.next(s.Monsters), items: empty.items.next(s.Items)}
		if first, again := now.sizeBeyond(empty), now.sizeBeyond(now); first < size || again > size/10 {
			t.Errorf("%s count for %d bytes when new, and %d when shared", name, first, again)
		}
	}
}
