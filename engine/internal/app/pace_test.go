package app

import (
	"testing"
	"time"
)

func turnsUntil(p *pace, now time.Time) (turns int) {
	for p.take(now) {
		turns++
	}
	return turns
}

func TestThePaceNeitherDriftsNorRaces(t *testing.T) {
	start := time.Unix(1000, 0)
	p := newPace()
	p.due = start
	turns := 0
	for now := start; now.Before(start.Add(time.Minute)); now = now.Add(37 * time.Millisecond) {
		turns += turnsUntil(&p, now)
	}
	if turns != 8*60 {
		t.Errorf("a minute at 8 turns a second had %d", turns)
	}
	if burst := turnsUntil(&p, start.Add(time.Hour)); burst != 1 {
		t.Errorf("after a hold-up %d turns came at once", burst)
	}
}
