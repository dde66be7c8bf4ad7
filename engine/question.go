package engine

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine/internal/state"
)

// Ask adds a question to those that are waiting. The first of them gets all the keys.
func (in *inside) Ask(q state.Question) {
	if (*World)(in).Status() == Running {
		in.run.Questions = append(in.run.Questions, q)
	}
}

// QuestionCount counts the open question and those that wait.
func (in *inside) QuestionCount() int { return len(in.run.Questions) }

// Question returns the open question. If it is for a cell, its Cursor is where the cursor is to be shown.
func (in *inside) Question() (q state.Question, isOpen bool) {
	if len(in.run.Questions) == 0 {
		return q, false
	}
	q = in.run.Questions[0]
	if !q.IsMenu() {
		q.Cursor = cmp.Or(q.Cursor, state.Cell(in.Aimer()))
	}
	return q, true
}

// Aimer is where a question's cursor starts, and its range is counted from: the player, or else the map's middle.
func (in *inside) Aimer() Point {
	if in.player != nil {
		return in.player.Pos()
	}
	return Point{X: (in.Width() + 1) / 2, Y: (in.Height() + 1) / 2}
}

// CanAimAt reports whether a cell may be the answer to a question.
func (in *inside) CanAimAt(q state.Question, p Point) bool {
	return in.size.Contains(p) && (q.Range == 0 || in.size.Distance(in.Aimer(), p) <= q.Range)
}

// answerWith gives the open question a key. If that answers it, the game turns the answer into the player's action.
func (w *World) answerWith(key Key) (action Action, acts bool, err error) {
	q, _ := w.Inside(state.Access).Question()
	var answer state.Answer
	switch {
	case key == KeyEscape:
	case q.IsMenu():
		answer.Choice = chooseWith(&w.run.Questions[0], key)
	default:
		answer.Cell = w.aimWith(q, key)
	}
	if key != KeyEscape && answer == (state.Answer{}) {
		return action, false, nil
	}
	w.run.Questions = slices.Delete(w.run.Questions, 0, 1)
	if w.ruleset == nil {
		return action, false, nil
	}
	return w.ruleset.OnAnswer(w, q.Name, answer)
}

// chooseWith returns the choice that a key makes in a menu, counted from 1, or else moves the bar and returns 0.
func chooseWith(q *state.Question, key Key) int {
	count := len(q.Choices)
	switch key {
	case KeyEnter:
		return q.Chosen + 1
	case KeyDown, KeyTab:
		q.Chosen = (q.Chosen + 1) % count
	case KeyUp:
		q.Chosen = (q.Chosen + count - 1) % count
	}
	if len(key) != 1 {
		return 0
	}
	return 1 + strings.Index(state.ChoiceLetters[:count], string(key))
}

// aimWith returns the cell that a key chooses, or else moves the cursor and returns the zero Cell.
func (w *World) aimWith(q state.Question, key Key) state.Cell {
	inside := w.Inside(state.Access)
	to := Point(q.Cursor)
	clicked, isClick := key.Click()
	switch by, isArrow := key.Direction(); {
	case key == KeyEnter:
		return q.Cursor
	case isClick && inside.CanAimAt(q, clicked):
		return state.Cell(clicked)
	case key == KeyTab:
		to = w.nextFoe(q)
	case isArrow:
		to = w.size.Step(to, by)
	}
	if to != Point(q.Cursor) && inside.CanAimAt(q, to) {
		w.run.Questions[0].Cursor = state.Cell(to)
	}
	return state.Cell{}
}

// nextFoe is the cell of the foe that comes after the one under the cursor, nearest first; or else the cursor's.
func (w *World) nextFoe(q state.Question) Point {
	inside := w.Inside(state.Access)
	var cells []Point
	for _, foe := range inside.FoesInSight() {
		if inside.CanAimAt(q, foe.Pos()) && !slices.Contains(cells, foe.Pos()) {
			cells = append(cells, foe.Pos())
		}
	}
	if cells == nil {
		return Point(q.Cursor)
	}
	return cells[(slices.Index(cells, Point(q.Cursor))+1)%len(cells)]
}

// FoesInSight are those that the player sees, nearest first.
func (in *inside) FoesInSight() []*Monster {
	w := (*World)(in)
	if w.player == nil {
		return nil
	}
	return slices.DeleteFunc(w.Visible(w.player), func(m *Monster) bool { return w.Relation(w.player, m) != Foe })
}
