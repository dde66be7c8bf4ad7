package engine

import (
	"slices"

	"monsterm/engine/internal/base/grid"
)

const (
	// detourCells is the most cells that are searched for a way round other monsters.
	detourCells = 600
	// detourRetry is how many turns a monster in a queue lets pass between such searches.
	detourRetry = 4
	// longQueue is how far ahead a queue is followed, to see whether it is moving.
	longQueue = 24
)

// course is what an action of PathTo's or Flee's hands on to the next.
type course struct {
	// detour, if not 0, is the level at which the way was blocked: a distance
	// for PathTo, and a height below 0 for Flee. The monster goes round until it
	// is below that. Otherwise it would take one step round, find the direct way
	// open again, and go back.
	detour int32
	// queue, if not 0, is 1 more than the index in grid.Directions of the step that it waits to take.
	queue uint8
	// yieldsTo, if not 0, is the id of the monster that it is giving way to.
	yieldsTo int32
}

func queueToward(by Point) uint8 { return uint8(1 + slices.Index(grid.Directions[:], by)) }

// PathTo is the next step on a shortest way to the target. It goes round
// monsters that stand still, and waits behind those that are on the move or
// cannot be passed. Of two who meet in a corridor, one gives way. All who go for one cell share one distance map.
func (w *World) PathTo(m *Monster, target Point) (Action, Reason) {
	if m.pos == target {
		return Action{}, because("already there")
	}
	finder, why := w.route(m.race, m.pos, target, w.MonsterAt(target) != nil)
	if why.Refused() {
		m.balked = true
		return Action{}, why
	}
	field := finder.Field(target)
	left := field.Reach(m.pos)
	w.work += int64(w.size.Area(target, left+1) / 8)
	if left == grid.Unknown { // it stands where it could not step, since its race was changed
		return Action{}, Reason{code: blockedBy, text: w.TerrainAt(m.pos).Name}
	}
	if m.course.yieldsTo != 0 {
		if a, ok := w.keepYielding(m, field); ok {
			return a, Reason{}
		}
	}
	if left == 1 {
		if other := w.MonsterAt(target); other != nil && !m.IsFoe(other) {
			if a, ok := w.startYielding(m, other, field); ok {
				return a, Reason{}
			}
		}
		by := target.Sub(m.pos)
		return w.legal(m, Step(by.X, by.Y))
	}
	if blockedAt := int(m.course.detour); blockedAt > 1 && left >= blockedAt {
		if a, ok := w.detour(m, field.Steps, blockedAt); ok {
			return a, Reason{}
		}
	}
	if by, ok := field.Downhill(m.pos, w.vacant); ok {
		if m.course != (course{}) { // only one who has been held up can be at such a door
			if other := w.rightOfWay(m.pos.Add(by)); other != nil && other != m {
				return giveWayTo(other), Reason{}
			}
		}
		return Step(by.X, by.Y), Reason{}
	}
	by, _ := field.Downhill(m.pos, anywhere)
	if w.searchIsDue(m) && !w.clearing(m.pos.Add(by), m, field) {
		if a, ok := w.detour(m, field.Steps, left); ok {
			return a, Reason{}
		}
		if a, ok := w.startYielding(m, w.MonsterAt(m.pos.Add(by)), field); ok {
			return a, Reason{}
		}
	}
	// Waiting is the action, so that "path_to(foe) or wander()" keeps its place in the queue.
	return Action{verb: verbWait, note: "queuing", course: course{queue: queueToward(by)}}, Reason{}
}

// searchIsDue reports whether a blocked monster should look for a way round. In a queue it does so in every
// fourth turn or, if it is too slow to act in every turn, in its first action since then.
func (w *World) searchIsDue(m *Monster) bool {
	turnsPerAction := (actionCost + m.race.Speed - 1) / max(1, m.race.Speed)
	return m.course.queue == 0 || (w.turn+m.id)%detourRetry < turnsPerAction
}

func (w *World) vacant(p Point) bool { return !w.Reserved(p) }

func anywhere(Point) bool { return true }

// detour is the first step, over vacant cells, to one whose level is below a bound.
func (w *World) detour(m *Monster, level func(Point) int, below int) (Action, bool) {
	by, found, work := w.pathfinderOf(m.race).Detour(m.pos, detourCells, w.vacant, func(p Point) bool { return level(p) < below })
	w.work += int64(10 * work)
	return Action{verb: verbStep, by: by, course: course{detour: int32(below)}}, found
}

// clearing reports whether the cell that waiter waits for is likely to be left soon.
// It follows the queue to its head, which must be on the move, and not in a ring.
func (w *World) clearing(p Point, waiter *Monster, field *grid.Field) bool {
	passed := append(make([]*Monster, 0, longQueue+1), waiter)
	for len(passed) <= longQueue && w.Reserved(p) {
		w.work += 4
		m := w.MonsterAt(p)
		onTheMove := m.last.verb == verbNone || m.last.verb == verbStep && m.last.OK()
		if m.race.Mind == nil || m.race.Speed == 0 || slices.Contains(passed, m) || !onTheMove && m.course.queue == 0 {
			return false
		}
		if passed = append(passed, m); m.course.queue != 0 {
			p = p.Add(grid.Directions[m.course.queue-1])
			continue
		}
		if field.Steps(p) >= field.Steps(waiter.pos) {
			return true // it is not ahead on the same way, so there is no telling
		}
		if _, free := field.Downhill(p, w.vacant); free || field.Steps(p) <= 1 {
			return field.Steps(p) > 1
		}
		by, _ := field.Downhill(p, anywhere)
		p = p.Add(by)
	}
	return true
}

// Flee is a step toward real safety from a threat: a far refuge, even past the
// threat, is better than the nearest corner, and so is ground that it cannot cross.
func (w *World) Flee(m *Monster, threat Point) (Action, Reason) {
	switch {
	case !w.size.Contains(threat):
		return Action{}, Reason{code: offMap}
	case m.pos.Distance(threat) >= grid.FleeRadius:
		return Action{}, because("far enough already")
	}
	hunter := m.race
	if other := w.occupant(threat, m); other != nil {
		hunter = other.race
	}
	w.work += int64(4 * w.size.Area(threat, grid.FleeRadius))
	fleeMap := w.pathfinderOf(m.race).FleeMap(threat, w.pathfinderOf(hunter))
	if blockedAt := int(m.course.detour); blockedAt < 0 && fleeMap.Height(m.pos) >= blockedAt {
		if a, ok := w.detour(m, fleeMap.Height, blockedAt); ok {
			return a, Reason{}
		}
	}
	if by, ok := fleeMap.Downhill(m.pos, w.vacant); ok {
		return Step(by.X, by.Y), Reason{}
	}
	by, ok := fleeMap.Downhill(m.pos, anywhere)
	if !ok {
		return Action{}, because("nowhere is safer")
	}
	if a, ok := w.detour(m, fleeMap.Height, fleeMap.Height(m.pos)); ok {
		return a, Reason{}
	}
	return Action{}, w.obstacle(m.race, m.pos.Add(by))
}
