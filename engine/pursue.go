package engine

import "monsterm/engine/internal/grid"

const (
	// detourCells is the most cells that are searched for a way round other monsters.
	detourCells = 600
	// detourRetry is how many turns a monster in a queue lets pass between such searches.
	detourRetry = 4
	// longQueue is how far ahead a queue is followed, to see whether it is moving.
	longQueue = 24
)

// course is what an action of PathTo's hands on to the next.
type course struct {
	// detour, if not 0, is the distance at which the way was blocked. The
	// monster goes round until it is nearer than that. Without this it would
	// take one step round, find the direct way open again, and go back.
	detour int32
	queued bool
}

// PathTo is the next step on a shortest way to the target. It goes round
// monsters that stand still, and waits behind those that are on the move or
// cannot be passed. All who go for one cell share one distance map.
func (w *World) PathTo(m *Monster, target Point) (Action, Reason) {
	if m.pos == target {
		return Action{}, because("already there")
	}
	ways, why := w.route(m.race, m.pos, target, w.MonsterAt(target) != nil)
	if why.Refused() {
		return Action{}, why
	}
	field := ways.Field(target)
	left := field.Reach(m.pos)
	w.work += int64(w.size.Area(target, left+1) / 8)
	if left == 1 {
		by := target.Sub(m.pos)
		return w.legal(m, Step(by.X, by.Y))
	}
	if blockedAt := int(m.course.detour); blockedAt > 1 && left >= blockedAt {
		if a, ok := w.detour(m, field, blockedAt); ok {
			return a, Reason{}
		}
	}
	if by, ok := field.Downhill(m.pos, w.vacant); ok {
		return Step(by.X, by.Y), Reason{}
	}
	ahead := w.ahead(m, field)
	if due := !m.course.queued || (w.turn+m.id)%detourRetry == 0; due && !w.moving(ahead, field) {
		if a, ok := w.detour(m, field, left); ok {
			return a, Reason{}
		}
	}
	// Waiting is the action, so that "path_to(foe) or wander()" keeps its place in the queue.
	return Action{verb: verbWait, note: "queuing", course: course{queued: true}}, Reason{}
}

func (w *World) vacant(p Point) bool { return !w.Reserved(p) }

func anywhere(Point) bool { return true }

func (w *World) detour(m *Monster, field *grid.Field, below int) (Action, bool) {
	by, found, work := field.Detour(m.pos, below, detourCells, w.vacant)
	w.work += int64(10 * work)
	return Action{verb: verbStep, by: by, course: course{detour: int32(below)}}, found
}

// ahead is who stands on the best next cell of one who has no free one.
func (w *World) ahead(m *Monster, field *grid.Field) *Monster {
	by, _ := field.Downhill(m.pos, anywhere)
	return w.MonsterAt(m.pos.Add(by))
}

// moving reports whether m, and the queue that it stands in, is likely to move on.
func (w *World) moving(m *Monster, field *grid.Field) bool {
	for range longQueue {
		w.work += 4
		fresh, stepped := m.last.verb == verbNone, m.last.verb == verbStep && m.last.OK()
		if m.race.Mind == nil || m.race.Speed == 0 || !(fresh || stepped || m.course.queued) || field.Steps(m.pos) <= 1 {
			return false
		}
		if _, free := field.Downhill(m.pos, w.vacant); free {
			return true
		}
		m = w.ahead(m, field)
	}
	return true
}

// Flee is a step toward real safety from a threat: a far refuge, even past the
// threat, is better than the nearest corner, and so is ground that it cannot cross.
func (w *World) Flee(m *Monster, threat Point) (Action, Reason) {
	switch {
	case !w.size.Contains(threat):
		return Action{}, Reason{code: offMap}
	case m.pos.Distance(threat) >= grid.HavenRadius:
		return Action{}, because("far enough already")
	}
	hunter := m.race
	if other := w.occupant(threat, m); other != nil {
		hunter = other.race
	}
	w.work += int64(4 * w.size.Area(threat, grid.HavenRadius))
	haven := w.waysOf(m.race).Haven(threat, w.waysOf(hunter))
	if by, ok := haven.Downhill(m.pos, w.vacant); ok {
		return Step(by.X, by.Y), Reason{}
	}
	if by, ok := haven.Downhill(m.pos, anywhere); ok {
		return Action{}, w.obstacle(m.race, m.pos.Add(by))
	}
	return Action{}, because("nowhere is safer")
}
