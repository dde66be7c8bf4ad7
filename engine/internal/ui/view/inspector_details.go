package view

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

// stats is the line of present values. It also names the item of a monster that needs no line for its inventory.
func (in Inspector) stats() string {
	m := in.monster()
	carrying := ""
	if it := m.Carrying(); it != nil && !needsInventoryLine(m) {
		carrying = "carrying " + it.String()
	}
	numbers := fmt.Sprintf("speed %d  attack %d  defence %d  damage %d  armour %d  sight %d  team %s",
		m.Speed(), m.Attack(), m.Defence(), m.Damage(), m.Armour(), m.Sight(), m.Team())
	return joined("  ", carrying, numbers)
}

func needsInventoryLine(m *engine.Monster) bool {
	return hasInventory(m) || m.Carrying() != nil && m.Carrying().Traits().Count() > 0
}

// hasInventory reports whether a monster carries something, and has or could have more than one item.
func hasInventory(m *engine.Monster) bool {
	return m.Carrying() != nil && (m.Race().Capacity > 1 || len(slices.Collect(m.Inventory())) > 1)
}

func (in Inspector) memories(limit int) (lines []string) {
	m := in.monster()
	lines = []string{"me.mem = " + luaText(in.World, m.Mem(), limit)}
	if shared := in.World.TeamMem(m.Team()); shared.Count() > 0 {
		lines = append(lines, "team.mem = "+luaText(in.World, shared, limit))
	}
	return lines
}

// details has a line each for the layers, the changed stats, the effects, the inventory and the traits, if there are
// any. A table in them stops soon after limit bytes.
func (in Inspector) details(limit int) (lines []string) {
	m := in.monster()
	add := func(heading string, entries []string) {
		if len(entries) > 0 {
			lines = append(lines, heading+strings.Join(entries, ", "))
		}
	}
	table := func(t data.Table) string {
		if t.Count() == 0 {
			return ""
		}
		return luaText(in.World, t, limit)
	}
	var changed, effects, items []string
	for _, stat := range changedStats(in.World, m) {
		changed = append(changed, stat.String())
	}
	for _, effect := range in.World.Inside(state.Access).Effects(m) {
		effects = append(effects, joined(" ", effect.Name, turnsLeft(effect), table(effect.Data)))
	}
	for it := range m.Inventory() {
		items = append(items, joined(" ", it.String(), table(it.Traits())))
	}
	add("here: ", LayerValues(in.World, m.Pos()))
	add("changed: ", changed)
	add("effects: ", effects)
	if needsInventoryLine(m) {
		add("inventory: ", items)
	}
	if traits := table(m.Traits()); traits != "" {
		lines = append(lines, "traits = "+traits)
	}
	return lines
}

func turnsLeft(effect state.Effect) string {
	if effect.Turns == 0 {
		return ""
	}
	return "(" + text.Count(effect.Turns, "turn") + " left)"
}

// detailLines puts the details and the memories in at most so many rows, which is 1 or more.
func (in Inspector) detailLines(columns, rows int) (lines []string) {
	memories := text.Shorten(strings.Join(in.memories(columns), "  "), columns-len("..."))
	parts := append(in.details(columns), memories)
	if lines = wrapped(parts, columns); len(lines) <= rows {
		return lines
	}
	lines = nil
	for ; len(parts) > 0; rows-- {
		sharing := max(1, len(parts)/rows) // The last parts matter least, so they share first.
		lines = append(lines, shareRow(parts[:sharing], columns))
		parts = parts[sharing:]
	}
	return lines
}

// shareRow shortens the longest of the parts until they fit in one row.
func shareRow(parts []string, columns int) string {
	shortened := slices.Clone(parts)
	for limit := columns; ; limit-- {
		for i, part := range parts {
			if width(part) > limit {
				shortened[i] = text.Shorten(part, limit-len("..."))
			}
		}
		if row := strings.Join(shortened, "  "); width(row) <= columns || limit <= len("...") {
			return row
		}
	}
}
