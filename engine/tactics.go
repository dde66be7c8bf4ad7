package engine

import "monsterm/engine/internal/base/grid"

// A tactic returns an action that the executor would accept now, or else the reason why it has none.

// Toward is one SGN step at the target. On a map without diagonals it closes
// the longer gap, or the other one if that way is barred.
func (w *World) Toward(m *Monster, target Point) (Action, Reason) {
	gap := w.size.Offset(m.Pos(), target)
	by := gap.Sgn()
	if by == (Point{}) {
		return Action{}, because("already there")
	}
	if w.moves() == Moves4 && grid.Diagonal(by) {
		first, second := Point{X: by.X}, Point{Y: by.Y}
		if gap.Y*by.Y > gap.X*by.X {
			first, second = second, first
		}
		by = first
		if w.checkStep(m, Step(first.X, first.Y)).Refused() {
			by = second
		}
	}
	a, why := w.legal(m, Step(by.X, by.Y))
	if nextToTarget := by == gap; why.Refused() && !nextToTarget {
		m.tacticBlocked = true
	}
	return a, why
}

// Wander is one of the steps open to m, drawn from its own stream. It opens no door.
func (w *World) Wander(m *Monster) (Action, Reason) { return w.anyOpenWay(m, verbStep) }

// Breed splits m in two. The child takes half of its hit points, and one of the cells that m could step to.
func (w *World) Breed(m *Monster) (Action, Reason) {
	a, why := w.anyOpenWay(m, verbBreed)
	if why.Refused() {
		return a, why
	}
	return w.legal(m, a)
}

// anyOpenWay is an action toward one of the cells that m could step to, at random.
func (w *World) anyOpenWay(m *Monster, v verb) (Action, Reason) {
	open := make([]Point, 0, len(grid.Directions))
	for _, by := range grid.Directions {
		// This is canStep without making a reason, which would take most of the time.
		p := w.size.Step(m.Pos(), by)
		if w.Reserved(p) || !w.CanMove(m.race, p) || p == m.Pos() {
			continue
		}
		if w.moves() == Moves8 || !w.checkDiagonal(m.race, m.Pos(), by).Refused() {
			open = append(open, by)
		}
	}
	if len(open) == 0 {
		return Action{}, because("hemmed in")
	}
	return Action{verb: v, by: open[m.state.Random.Intn(len(open))]}, Reason{}
}

// legal returns the action if the executor would accept it, and otherwise the reason.
func (w *World) legal(m *Monster, a Action) (Action, Reason) {
	if why := w.Check(m, a); why.Refused() {
		return Action{}, why
	}
	return a, Reason{}
}
