package view

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
)

var luaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// luaText spells a table as Lua would, and stops soon after so many bytes.
func luaText(w *engine.World, t data.Table, limit int) string {
	var fields []string
	for key, value := range t.All() {
		if limit < 0 {
			fields = append(fields, "...")
			break
		}
		field := valueText(w, value, limit)
		if name := key.Text(); luaName.MatchString(name) {
			field = name + " = " + field
		} else if !t.IsList() {
			field = "[" + valueText(w, key, limit) + "] = " + field
		}
		fields, limit = append(fields, field), limit-len(field)-len(", ")
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func valueText(w *engine.World, v data.Value, limit int) string {
	switch id := v.Handle(); {
	case v.Kind() == data.KindTable:
		return luaText(w, v.Table(), limit)
	case v.Kind() == data.KindString:
		return strconv.Quote(text.Shorten(v.Text(), max(limit, 20)))
	case v.Kind() == data.KindNumber:
		return strconv.FormatFloat(v.Number(), 'g', 14, 64)
	case v.Kind() == data.KindBool:
		return strconv.FormatBool(v.Bool())
	case w.Monster(id) != nil:
		return w.Monster(id).String()
	case w.Item(id) != nil:
		return w.Item(id).String()
	}
	return fmt.Sprintf("#%d (dead)", v.Handle())
}
