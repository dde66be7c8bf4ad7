package data

import (
	"maps"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "monsterm/engine/internal/testutil"
)

func TestTableBehavesAsAMapAndOldVersionsStay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tables, models := []Table{{}}, []map[int]float64{{}}
		for range rapid.IntRange(1, 150).Draw(t, "changes") {
			table, model := tables[len(tables)-1], maps.Clone(models[len(models)-1])
			key := rapid.IntRange(-5, 60).Draw(t, "key")
			value := rapid.IntRange(0, 3).Draw(t, "value") // 0 removes the key
			if value == 0 {
				table = table.With(Number(float64(key)), Value{})
				delete(model, key)
			} else {
				table = table.With(Number(float64(key)), Number(float64(value)))
				model[key] = float64(value)
			}
			tables = append(tables, table)
			models = append(models, model)
		}
		for i, table := range tables {
			var keys []int
			for key, value := range table.All() {
				keys = append(keys, int(key.Number()))
				if want := models[i][int(key.Number())]; value.Number() != want || table.Get(key) != value {
					t.Fatalf("version %d has %v at %v, want %v", i, value, key, want)
				}
			}
			want := slices.Sorted(maps.Keys(models[i]))
			if !slices.Equal(keys, want) || table.Count() != len(want) || table.Len() != slices.Max(append(want, 0)) {
				t.Fatalf("version %d has keys %v, count %d, length %d; want keys %v",
					i, keys, table.Count(), table.Len(), want)
			}
			if height := int(table.root.totals().height); height > bits.Len(uint(len(keys)))*3/2 {
				t.Fatalf("the tree of %d keys is %d high", len(keys), height)
			}
		}
	})
}

func TestNumbersComeBeforeStrings(t *testing.T) {
	want := []Value{Number(-1), Number(0.5), Number(2), String(""), String("1"), String("a")}
	var table Table
	for _, key := range slices.Backward(want) {
		table = table.With(key, Bool(true))
	}
	var got []Value
	for key := range table.All() {
		got = append(got, key)
	}
	if !slices.Equal(got, want) || table.IsList() || table.Len() != 2 {
		t.Errorf("keys %v, IsList %v, Len %d", got, table.IsList(), table.Len())
	}
}

func TestSizeAndDepthCoverNestedTables(t *testing.T) {
	table := List(String("abc"), Nested(List(Handle(7), Bool(false))))
	if table.Size() != 4*128+3 || table.Depth() != 2 || !table.IsList() {
		t.Errorf("size %d, depth %d, IsList %v", table.Size(), table.Depth(), table.IsList())
	}
	for range 200 {
		table = List(Nested(table), Nested(table))
	}
	if table.Size() != maxSize {
		t.Errorf("a table doubled 200 times has size %d", table.Size())
	}
}

func TestMinusZeroIsZero(t *testing.T) {
	for key := range (Table{}).With(Number(math.Copysign(0, -1)), Bool(true)).All() {
		if math.Signbit(key.Number()) {
			t.Error("the key kept its sign")
		}
	}
}
