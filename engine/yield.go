package engine

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// Two monsters that meet head-on in a corridor would wait for each other for ever. So one of them
// gives way: it steps back each time that the other wants its cell, until one can pass the other.
// Those who queue behind it give way to it in turn.

// yieldReach is how far off a monster may be, and still be given way to.
const yieldReach = 2

// awaited is the cell that a monster is queuing for.
func (a *area) awaited(m *Monster) (p Point, queuing bool) {
	if m.state.Queue == 0 {
		return p, false
	}
	return a.size.Step(m.Pos(), grid.Directions[m.state.Queue-1]), true
}

func (a *area) awaits(m *Monster, p Point) bool {
	awaited, queuing := a.awaited(m)
	return queuing && awaited == p
}

// waitsFor reports whether m is queuing for the cell that other stands in.
func (a *area) waitsFor(m, other *Monster) bool { return a.awaits(m, other.Pos()) }

// canMakeRoomFor reports whether m is giving way to other already, or is queuing behind it and free to.
func (a *area) canMakeRoomFor(m, other *Monster) bool {
	return int(m.state.YieldsTo) == other.ID() || m.state.YieldsTo == 0 && a.waitsFor(m, other)
}

// opponent is whom a monster should give way to when its step is blocked: usually the one who blocks it.
// Over uneven ground the cheapest ways there and back may differ, so that a crowd waits in a ring in which no two
// face each other. Then it is anyone who is nearer the monster's target, and wants its cell.
func (w *World) opponent(m *Monster, by Point, field *grid.Field) *Monster {
	blocker := w.MonsterAt(w.size.Step(m.Pos(), by))
	if w.waitsFor(blocker, m) || !w.pathfinderOf(m.race).Weighted() {
		return blocker
	}
	for _, by := range grid.Directions {
		p := w.size.Step(m.Pos(), by)
		if w.Reserved(p) && field.Level(p) < field.Level(m.Pos()) && w.waitsFor(w.MonsterAt(p), m) {
			return w.MonsterAt(p)
		}
	}
	return blocker
}

// startYielding is for a monster that has no way round the one who blocks it.
func (w *World) startYielding(m, blocker *Monster, field *grid.Field) (Action, bool) {
	if !w.waitsFor(blocker, m) || int(blocker.state.YieldsTo) == m.ID() || blocker.Speed() == 0 {
		return Action{}, false
	}
	// The younger gives way. The older does so now and then, in case the younger has no room to.
	if blocker.state.YieldsTo == 0 && m.ID() < blocker.ID() && w.tieBreak(m, 7) != 0 {
		return Action{}, false
	}
	return w.stepBack(m, blocker, field)
}

// tieBreak is a number below n that varies by monster and by turn, so that a crowd cannot go round in circles.
// It draws from no stream, since asking for a path must change nothing.
func (w *World) tieBreak(m *Monster, n int) int {
	var h state.Hasher
	h.Ints(w.run.Turn, m.ID(), m.Pos().X, m.Pos().Y)
	return int(h.Sum() % uint64(n))
}

// keepYielding reports false when there is no more need to give way, or no room to.
func (w *World) keepYielding(m *Monster, field *grid.Field) (Action, bool) {
	other := w.Monster(int(m.state.YieldsTo))
	if other == nil || w.size.Distance(m.Pos(), other.Pos()) > yieldReach {
		return Action{}, false
	}
	if hasPassed := field.Level(other.Pos()) >= field.Level(m.Pos()); hasPassed {
		return Action{}, false
	}
	if a, passes := w.detour(m, field.Level, field.Level(other.Pos())); passes {
		return a, true
	}
	switch {
	case int(other.state.YieldsTo) == m.ID():
		return Action{}, false
	case w.waitsFor(other, m):
		return w.stepBack(m, other, field)
	}
	return giveWayTo(other), w.isComing(other)
}

func giveWayTo(other *Monster) Action {
	return Action{verb: verbWait, note: "giving way", route: state.Route{YieldsTo: int32(other.ID())}}
}

// stepOrGiveWay is a step to a vacant cell, unless somebody else has the right of way there.
func (w *World) stepOrGiveWay(m *Monster, by Point) Action {
	// Only one who has been held up can be at a crowded door, so nobody else spends time on looking.
	if m.state.Route != (state.Route{}) {
		if other := w.rightOfWay(w.size.Step(m.Pos(), by)); other != nil && other != m {
			return giveWayTo(other)
		}
	}
	return Step(by.X, by.Y)
}

// rightOfWay returns whoever a vacant cell must be left to, or nil: one who waits to step back into it, or one
// for whom it has just been cleared. Otherwise a crowd at a door would fill it again each time.
func (w *World) rightOfWay(p Point) *Monster {
	for _, by := range grid.Directions {
		beside := w.size.Step(p, by)
		if !w.Reserved(beside) {
			continue
		}
		yielder := w.MonsterAt(beside)
		if yielder.state.YieldsTo == 0 {
			continue
		}
		for _, m := range []*Monster{yielder, w.Monster(int(yielder.state.YieldsTo))} {
			if m != nil && w.awaits(m, p) {
				return m
			}
		}
	}
	return nil
}

// isComing reports whether a monster is on the move, or is about to be.
func (w *World) isComing(m *Monster) bool {
	p, queuing := w.awaited(m)
	return m.Speed() > 0 && (m.hasStepped() || m.state.YieldsTo != 0 || queuing && w.vacant(p))
}

// stepBack takes m to a vacant cell that is no nearer its goal, or else has it queue for one that a follower is in.
func (w *World) stepBack(m, other *Monster, field *grid.Field) (Action, bool) {
	w.work += int64(len(grid.Directions))
	var vacant, followers []Point
	w.pathfinderOf(m.race).Steps(m.Pos(), func(by Point) {
		switch p := w.size.Step(m.Pos(), by); {
		case field.Level(p) < field.Level(m.Pos()):
		case w.vacant(p):
			vacant = append(vacant, by)
		case w.canMakeRoomFor(w.MonsterAt(p), m):
			followers = append(followers, by)
		}
	})
	yielding := state.Route{YieldsTo: int32(other.ID())}
	switch {
	case vacant != nil:
		return Action{verb: verbStep, by: vacant[w.tieBreak(m, len(vacant))], route: yielding}, true
	case followers != nil:
		yielding.Queue = queueToward(followers[w.tieBreak(m, len(followers))])
		return Action{verb: verbWait, note: "giving way", route: yielding}, true
	}
	return Action{}, false
}
