package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

const (
	statusDivider = " │ "
	// longestStatusName is the most that the status line shows of the name of an item or an effect.
	longestStatusName = 24
)

// status shortens the inventory, and then the effects, until all but the title fits in so many columns.
// It always names the first of each.
func (s Scene) status(title string, columns int) string {
	if s.Canvas != nil && s.Canvas.StatusLine != nil {
		return " " + joined(statusDivider, *s.Canvas.StatusLine, s.Pace, s.Ending())
	}
	items, effects := s.playersItems(), s.playersEffects()
	itemsShown, effectsShown := min(len(items), columns), min(len(effects), columns)
	for {
		carrying, affected := firstOf(items, itemsShown), firstOf(effects, effectsShown)
		fits := width(s.statusWith("", carrying, affected)) <= columns
		switch {
		case !fits && itemsShown > 1:
			itemsShown--
		case !fits && effectsShown > 1:
			effectsShown--
		default:
			return s.statusWith(title, carrying, affected)
		}
	}
}

func (s Scene) statusWith(title, carrying, effects string) string {
	w := s.World
	parts := []string{title, fmt.Sprintf("Turn %d", w.Turn())}
	if player := w.Player(); player != nil && !w.Rules().NoCombat {
		parts = append(parts, fmt.Sprintf("HP %d/%d", player.HP(), player.MaxHP()))
	}
	parts = append(parts, effects)
	if carrying != "" {
		parts = append(parts, "Carrying "+carrying)
	}
	if s.Canvas != nil && s.Canvas.Status != "" { // a game with counts of its own needs no count of monsters
		parts = append(parts, s.Canvas.Status)
	} else if w.MonsterCount() > 0 && (!w.Rules().Fog || w.Player() == nil) {
		parts = append(parts, fmt.Sprintf("Monsters %d", w.MonsterCount()))
	}
	if w.Score() != 0 {
		parts = append(parts, "Score "+strconv.FormatFloat(w.Score(), 'g', 14, 64))
	}
	parts = append(parts, fmt.Sprintf("Seed %d", w.Seed()), s.Pace, s.Ending())
	return " " + joined(statusDivider, parts...)
}

// statusEntry stands for count things in a list of the status line.
type statusEntry struct {
	words string
	count int
}

// playersItems are the inventory, oldest first, with one entry for all the items of one name.
func (s Scene) playersItems() (entries []statusEntry) {
	if s.World.Player() == nil {
		return nil
	}
	for it := range s.World.Player().Inventory() {
		name := text.Shorten(it.Name(), longestStatusName)
		if i := slices.IndexFunc(entries, func(e statusEntry) bool { return e.words == name }); i >= 0 {
			entries[i].count++
		} else {
			entries = append(entries, statusEntry{name, 1})
		}
	}
	return entries
}

func (s Scene) playersEffects() (entries []statusEntry) {
	for _, effect := range s.World.Inside(state.Access).Effects(s.World.Player()) {
		words := text.Shorten(effect.Name, longestStatusName)
		if effect.Turns != 0 {
			words += " " + strconv.Itoa(effect.Turns)
		}
		entries = append(entries, statusEntry{words, 1})
	}
	return entries
}

// firstOf lists so many entries, and counts the things in the others: "cake x2, sword +3".
func firstOf(entries []statusEntry, shown int) string {
	var words []string
	omitted := 0
	for i, e := range entries {
		switch {
		case i >= shown:
			omitted += e.count
		case e.count > 1:
			words = append(words, fmt.Sprintf("%s x%d", e.words, e.count))
		default:
			words = append(words, e.words)
		}
	}
	if omitted > 0 {
		return fmt.Sprintf("%s +%d", strings.Join(words, ", "), omitted)
	}
	return strings.Join(words, ", ")
}

// Ending is how the game has ended, or "". Where there is only a map without a player, nobody is "you".
func (s Scene) Ending() string {
	switch w := s.World; {
	case w.Status() == engine.Running:
		return ""
	case w.Status() == engine.Stopped:
		return "Stopped"
	case w.Player() == nil && s.Canvas == nil:
		return "Game " + w.Status().String()
	default:
		return "You " + w.Status().String()
	}
}

// drawStatus shortens or drops the title when the row is too short. columns is the room for all else.
func (s Scene) drawStatus(f *screen.Frame, row screen.Rect, columns int) {
	title := s.Title
	if room := row.Width - width(s.status("", columns)) - width(statusDivider); room < len("ab...") {
		title = ""
	} else if width(title) > room {
		title = text.Shorten(title, room-len("..."))
	}
	f.Fill(row, inkStatus)
	f.Print(row, s.status(title, columns), inkStatus)
}
