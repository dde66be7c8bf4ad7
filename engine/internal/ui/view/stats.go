package view

import (
	"cmp"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// changedStat is a stat whose value is not that of the monster's race, or of the item's kind.
type changedStat struct {
	*state.Stat
	now, usual data.Value
}

func changedStats(w *engine.World, m *engine.Monster) (changed []changedStat) {
	inside := w.Inside(state.Access)
	if !inside.HasOwnStats(m) {
		return nil
	}
	for _, stat := range state.Stats {
		if now, usual := inside.Stat(m, stat), inside.RaceStat(m.Race(), stat); now != usual {
			changed = append(changed, changedStat{stat, now, usual})
		}
	}
	return changed
}

func changedItemStats(it *engine.Item) (changed []changedStat) {
	kind := it.Kind()
	for _, c := range [...]changedStat{
		{state.Name, data.String(it.Name()), data.String(cmp.Or(kind.DisplayName, kind.Name))},
		{state.Char, data.String(string(it.Char())), data.String(string(kind.Char))},
		{state.Color, data.Number(float64(it.Color())), data.Number(float64(kind.Color))},
	} {
		if c.now != c.usual {
			changed = append(changed, c)
		}
	}
	return changed
}

// String is the stat beside its usual value: "attack 5 (race 2)".
func (c changedStat) String() string {
	return c.Name + " " + c.spell(c.now) + " (race " + c.spell(c.usual) + ")"
}

func (c changedStat) spell(value data.Value) string {
	switch c.Form {
	case state.ColorStat:
		return engine.Color(value.Number()).String()
	case state.WholeStat:
		return strconv.Itoa(int(value.Number()))
	}
	return value.Text()
}
