package app

import (
	"fmt"
	"slices"
	"time"
)

// frameTime is the longest that turns are played without a look at the keys and a new frame.
const frameTime = time.Second / 60

// speeds are in turns a second.
var speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000}

// pace is the clock of a game that runs by itself.
type pace struct {
	rate     int       // in turns a second
	realTime bool      // the rate is the game's own
	due      time.Time // of the next turn; zero while paused
	changed  bool      // the user has set the rate, so it is shown while paused too
}

func newPace() pace { return pace{rate: 8} }

// useTicks takes the rate of a real-time game, unless the user has set another. Other games have 0 ticks a second.
func (p *pace) useTicks(ticks int) {
	if ticks > 0 && !p.changed {
		p.rate = ticks
		p.realTime = true
	}
}

func (p *pace) running() bool { return !p.due.IsZero() }

func (p *pace) pause() { p.due = time.Time{} }

func (p *pace) start() { p.due = time.Now() }

func (p *pace) toggle() {
	if p.running() {
		p.pause()
	} else {
		p.start()
	}
}

// shift moves the rate up or down the list of speeds.
func (p *pace) shift(by int) {
	at, exact := slices.BinarySearch(speeds[:], p.rate)
	if !exact && by > 0 {
		at--
	}
	p.rate = speeds[max(0, min(at+by, len(speeds)-1))]
	p.changed = true
	if sooner := time.Now().Add(p.period()); p.due.After(sooner) {
		p.due = sooner
	}
}

func (p *pace) period() time.Duration { return time.Second / time.Duration(p.rate) }

// take reports whether a turn is due, and counts it as played. Each is timed
// from the last one's due time, so the pace does not drift. After a hold-up
// it goes on from now, and does not race to catch up.
func (p *pace) take(now time.Time) bool {
	if !p.running() || now.Before(p.due) {
		return false
	}
	if now.Sub(p.due) > max(p.period(), 4*frameTime) {
		p.due = now
	}
	p.due = p.due.Add(p.period())
	return true
}

// count puts the next turn off for some that were played before they were due, by a second at most.
func (p *pace) count(earlyTurns int) {
	if p.running() && earlyTurns > 0 {
		p.due = p.due.Add(time.Duration(min(earlyTurns, p.rate)) * p.period())
	}
}

// keysReleased is when a player who has just been surprised will have let go of the keys.
func (p *pace) keysReleased() time.Time {
	if !p.realTime {
		return time.Time{}
	}
	return time.Now().Add(600 * time.Millisecond)
}

func (p *pace) String() string {
	switch {
	case p.realTime && !p.changed && p.running():
		return ""
	case p.realTime && !p.changed:
		return "Paused"
	case p.running():
		return fmt.Sprintf("Running %d/s", p.rate)
	case p.changed:
		return fmt.Sprintf("Paused %d/s", p.rate)
	}
	return ""
}
