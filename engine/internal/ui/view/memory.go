package view

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/notation"
)

// luaText spells a table as Lua would, and stops soon after so many bytes.
func luaText(w *engine.World, t data.Table, limit int) string {
	return string(t.Spell(notation.Lua(limit, func(id int) string { return describeHandle(w, id) })))
}

func describeHandle(w *engine.World, id int) string {
	if m := w.Monster(id); m != nil {
		return m.String()
	}
	if it := w.Item(id); it != nil {
		return it.String()
	}
	return fmt.Sprintf("#%d (dead)", id)
}
