package view

import (
	"testing"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

func TestTheMapHasPresentCharsAndColours(t *testing.T) {
	w := emptyWorld(t)
	inside := w.Inside(state.Access)
	m, _ := w.Spawn(engine.NewRace("mimic"), engine.Point{X: 1, Y: 1})
	inside.SetStat(m, state.Char, data.String("$"))
	inside.SetStat(m, state.Color, data.Number(float64(engine.Yellow)))
	it, _ := w.SpawnItem(engine.NewItemKind("potion"), engine.Point{X: 3, Y: 1})
	inside.SetItemStat(it, state.Char, data.String("!"))
	inside.SetItemStat(it, state.Color, data.Number(float64(engine.Green)))
	f := Scene{World: w}.Whole(false)
	if colorOf(t, f, "$.!") != engine.Yellow || colorOf(t, f, "!") != engine.Green {
		t.Errorf("the cells are %v and %v", f.At(1, 1), f.At(3, 1))
	}
}
