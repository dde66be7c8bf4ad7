package view

import (
	"cmp"
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

func (s Scene) question() (state.Question, bool) { return s.World.Inside(state.Access).Question() }

// cursor is the cell that the player is aiming at, or the zero Point.
func (s Scene) cursor() engine.Point {
	q, _ := s.question()
	return engine.Point(q.Cursor)
}

// drawCursor tints the straight line to the cursor, and shows that in reverse.
func (s Scene) drawCursor(f *screen.Frame, camera *Camera) {
	cursor := s.cursor()
	if cursor == (engine.Point{}) {
		return
	}
	if q, _ := s.question(); q.Range > 0 {
		inside := s.World.Inside(state.Access)
		for p := range inside.Size().Line(inside.Aimer(), cursor) {
			if x, y, shown := camera.cellOf(p); shown {
				f.Put(x, y, f.At(x, y).Char, inkBoxText)
			}
		}
	}
	if x, y, shown := camera.cellOf(cursor); shown {
		f.Put(x, y, f.At(x, y).Char, inkChosen)
	}
}

// aimingLine is the title of a question for a cell, and what the player knows to be under the cursor; or else "".
func (s Scene) aimingLine() string {
	q, isOpen := s.question()
	if !isOpen || q.IsMenu() {
		return ""
	}
	p := engine.Point(q.Cursor)
	there := "unknown"
	if s.World.InView(p) {
		there = Top(s.World, p).Name
	} else if t := s.World.LastSeen(p); t != nil {
		there = t.Name
	}
	return fmt.Sprintf("%s %v: %s", cmp.Or(q.Title, "Where?"), p, there)
}

func choiceLines(q state.Question) (lines []string) {
	for i, choice := range q.Choices {
		lines = append(lines, fmt.Sprintf("%c) %s", state.ChoiceLetters[i], choice))
	}
	return lines
}

// drawMenu puts the open menu, if any, in the middle of the frame; or low down, if the game has drawn a whole screen.
func (s Scene) drawMenu(f *screen.Frame, camera *Camera) {
	camera.menu = List{}
	q, _ := s.question()
	if !q.IsMenu() || s.Covered {
		return
	}
	d := Dialog{Title: q.Title, List: List{Chosen: q.Chosen}}
	for _, line := range choiceLines(q) {
		d.Items = append(d.Items, Hint{Label: line})
	}
	if s.Canvas != nil && s.Canvas.Cleared {
		d.Under = s.Canvas.Size.Y
	}
	d.Draw(f)
	camera.menu = d.List
}

// ChoiceAt is the key of the choice in the game's menu that was drawn at a cell of the screen.
func (c *Camera) ChoiceAt(x, y int) (key engine.Key, found bool) {
	if !c.menu.Click(x, y) {
		return "", false
	}
	return engine.Key(state.ChoiceLetters[c.menu.Chosen : c.menu.Chosen+1]), true
}

// questionLines are the open question as plain text.
func (s Scene) questionLines() []string {
	switch q, isOpen := s.question(); {
	case !isOpen:
		return nil
	case q.IsMenu():
		return append([]string{cmp.Or(q.Title, "Which?") + " (a letter, or escape)"}, choiceLines(q)...)
	}
	return []string{s.aimingLine() + " (the arrows or tab, and then enter; or escape)"}
}
