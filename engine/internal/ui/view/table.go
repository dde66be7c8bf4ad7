package view

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

// MonsterTable is the panel that lists every monster.
type MonsterTable struct {
	World  *engine.World
	Chosen int // an id

	area  screen.Rect
	shown []*engine.Monster
}

func (t *MonsterTable) title() string { return text.Count(t.World.MonsterCount(), "monster") }
func (t *MonsterTable) rows() int     { return 12 }

const tableRow = "%6v %1v %-12.12v %-11v %7v  %-14v %v"

func (t *MonsterTable) draw(f *screen.Frame, inside screen.Rect) {
	f.Print(inside, fmt.Sprintf(tableRow, "id", "", "name", "at", "hp", "flag", "last action"), inkBoxTitle)
	all := slices.Collect(t.World.Monsters())
	t.area = inside.Rows(1, max(0, inside.Height-1))
	chosen, _ := slices.BinarySearchFunc(all, t.Chosen, func(m *engine.Monster, id int) int { return m.ID() - id })
	first := max(0, min(chosen-t.area.Height/2, len(all)-t.area.Height))
	t.shown = all[first:min(len(all), first+t.area.Height)]
	for i, m := range t.shown {
		ink := inkBoxText
		if m.ID() == t.Chosen {
			ink = inkChosen
		}
		f.Fill(t.area.Row(i), ink)
		f.Print(t.area.Row(i), t.row(m), ink)
	}
}

func (t *MonsterTable) row(m *engine.Monster) string {
	name := t.World.Inside(state.Access).Label(m)
	health := fmt.Sprintf("%d/%d", m.HP(), m.MaxHP())
	flag := strings.ToUpper(m.Rut())
	lastAction := joined(": ", m.Last().Action(), m.Last().Reason())
	return fmt.Sprintf(tableRow, m.ID(), string(m.Char()), name, m.Pos(), health, flag, lastAction)
}

// At is the monster whose row was drawn at that cell, or nil.
func (t *MonsterTable) At(x, y int) *engine.Monster {
	if i := y - t.area.Y; t.area.Contains(x, y) && i < len(t.shown) {
		return t.shown[i]
	}
	return nil
}
