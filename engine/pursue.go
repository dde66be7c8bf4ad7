package engine

import (
	"math"
	"slices"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

const (
	// detourCells is the most cells that are searched for a way round other monsters.
	detourCells = 600
	// detourRetry is how many turns a monster in a queue lets pass between such searches.
	detourRetry = 4
	// longQueue is how far ahead a queue is followed, to see whether it is moving.
	longQueue = 24
)

func queueToward(by Point) uint8 { return uint8(1 + slices.Index(grid.Directions[:], by)) }

// PathTo is the next step on a cheapest way to the target, which may open a door. It goes round
// monsters that stand still, and waits behind those that are on the move or
// cannot be passed. Of two who meet in a corridor, one gives way. All who go for one cell share one distance map.
func (w *World) PathTo(m *Monster, target Point) (Action, Reason) {
	a, why := w.pursue(m, target)
	return w.unlessJammed(m, a, why)
}

func (w *World) pursue(m *Monster, target Point) (Action, Reason) {
	if m.Pos() == target {
		return Action{}, because("already there")
	}
	finder, why := w.connection(m.race, m.Pos(), target, w.MonsterAt(target) != nil)
	if why.Refused() {
		m.tacticBlocked = true
		return Action{}, why
	}
	field := finder.Field(target)
	left := field.Reach(m.Pos())
	if left == grid.Unknown { // It stands where it could not step, since its race was changed.
		w.work += int64(w.size.Cells() / 8)
		return Action{}, reasonNaming(state.BlockedBy, w.TerrainAt(m.Pos()).Name)
	}
	w.work += int64(field.Work(m.Pos()) / 8)
	if m.state.YieldsTo != 0 {
		if a, ok := w.keepYielding(m, field); ok {
			return a, Reason{}
		}
	}
	if field.HasArrived(m.Pos()) {
		return w.lastStep(m, target, field)
	}
	if blockedAt := int64(m.state.Detour); blockedAt > 1 && left >= blockedAt {
		if a, ok := w.detour(m, field.Level, blockedAt); ok {
			return a, Reason{}
		}
	}
	if by, ok := field.Downhill(m.Pos(), w.vacant); ok {
		return w.stepOrGiveWay(m, by), Reason{}
	}
	return w.whenBlocked(m, field), Reason{}
}

// lastStep is PathTo from next to the target.
func (w *World) lastStep(m *Monster, target Point, field *grid.Field) (Action, Reason) {
	if other := w.MonsterAt(target); other != nil && w.Relation(m, other) != Foe {
		if a, ok := w.startYielding(m, other, field); ok {
			return a, Reason{}
		}
	}
	by := w.size.Offset(m.Pos(), target)
	return w.legal(m, Step(by.X, by.Y))
}

// whenBlocked is PathTo when monsters stand in every cell that is on a cheapest way.
func (w *World) whenBlocked(m *Monster, field *grid.Field) Action {
	left := field.Level(m.Pos())
	by, _ := field.Downhill(m.Pos(), anywhere)
	if w.searchIsDue(m) && !w.queueIsMoving(w.size.Step(m.Pos(), by), m, field) {
		if a, ok := w.detour(m, field.Level, left); ok {
			return a
		}
		if a, ok := w.startYielding(m, w.opponent(m, by, field), field); ok {
			return a
		}
	}
	// Waiting is the action, so that "path_to(foe) or wander()" keeps its place in the queue.
	return Action{verb: verbWait, note: "queuing", route: state.Route{Queue: queueToward(by)}}
}

// searchIsDue reports whether a blocked monster should look for a way round. In a queue it does so in every
// fourth turn or, if it is too slow to act in every turn, in its first action since then.
func (w *World) searchIsDue(m *Monster) bool {
	turnsPerAction := (actionCost + m.Speed() - 1) / max(1, m.Speed())
	return m.state.Queue == 0 || (w.run.Turn+m.ID())%detourRetry < turnsPerAction
}

func (a *area) vacant(p Point) bool { return !a.Reserved(p) }

func anywhere(Point) bool { return true }

// detour is the first step, over vacant cells, to one whose level is below a bound.
func (w *World) detour(m *Monster, level func(Point) int64, below int64) (Action, bool) {
	isGoal := func(p Point) bool { return level(p) < below }
	by, found, work := w.pathfinderOf(m.race).Detour(m.Pos(), detourCells, w.vacant, isGoal)
	w.work += int64(10 * work)
	return Action{verb: verbStep, by: by, route: state.Route{Detour: int32(min(below, math.MaxInt32))}}, found
}

// queueIsMoving reports whether the cell that waiter waits for is likely to be left soon.
// It follows the queue to its head, which must be on the move, and not in a ring.
func (w *World) queueIsMoving(p Point, waiter *Monster, field *grid.Field) bool {
	passed := append(make([]*Monster, 0, longQueue+1), waiter)
	for len(passed) <= longQueue && w.Reserved(p) {
		w.work += 4
		m := w.MonsterAt(p)
		awaited, queuing := w.awaited(m)
		canAct := m.race.Mind != nil && m.Speed() > 0
		onTheMove := m.state.Last == "" || m.hasStepped()
		if !canAct || slices.Contains(passed, m) || !onTheMove && !queuing {
			return false
		}
		passed = append(passed, m)
		if queuing {
			p = awaited
			continue
		}
		if field.Level(p) >= field.Level(waiter.Pos()) {
			return true // It is not ahead on the same way, so there is no telling.
		}
		if _, free := field.Downhill(p, w.vacant); free || field.HasArrived(p) {
			return !field.HasArrived(p)
		}
		by, _ := field.Downhill(p, anywhere)
		p = w.size.Step(p, by)
	}
	return true
}
