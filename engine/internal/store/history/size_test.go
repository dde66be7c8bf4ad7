package history

import (
	"reflect"
	"slices"
	"testing"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// tablesIn names the fields of a type that are tables, at any depth.
func tablesIn(of reflect.Type) (names []string) {
	if of.Kind() == reflect.Slice {
		return tablesIn(of.Elem())
	}
	if of.Kind() != reflect.Struct {
		return nil
	}
	for field := range of.Fields() {
		if field.Type == reflect.TypeFor[data.Table]() {
			names = append(names, of.Name()+"."+field.Name)
		} else {
			names = append(names, tablesIn(field.Type)...)
		}
	}
	return names
}

func TestEveryTableOfTheStateCountsAgainstTheLimit(t *testing.T) {
	// Run.Param never changes, so all moments share it.
	counted := []string{"Run.Param", "Team.Mem", "Run.GameMem", "Run.Measures", "Monster.Mem"}
	if found := tablesIn(reflect.TypeFor[state.World]()); !slices.Equal(found, counted) {
		t.Errorf("the state has the tables %v. Count a new one in sizeBeyond, and then list it here", found)
	}
}
