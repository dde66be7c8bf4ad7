package app

import (
	"fmt"
	"path/filepath"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
)

// breakpoints notes the first reason to pause that a step meets. The game pauses when the step is over.
type breakpoints struct {
	onDeath bool        // any death is a reason
	hit     *breakpoint // nil if the step has met none
}

type breakpoint struct {
	who    int // the id of the monster concerned, or 0 for the game
	notice string
}

func (b *breakpoints) clear() { b.hit = nil }

// onPause is called when a script calls pause.
func (b *breakpoints) onPause(who int, place fault.Place, note string) {
	if b.hit == nil {
		notice := fmt.Sprintf("Paused by %s:%d. %s", filepath.Base(place.File), place.Line, note)
		b.hit = &breakpoint{who, strings.TrimSpace(notice)}
	}
}

// watchDeaths listens to a run's events only while onDeath is set, since that takes time.
func (b *breakpoints) watchDeaths(run *session.Run) {
	if b.onDeath {
		run.Watch(b.onEvent)
	} else {
		run.Watch(nil)
	}
}

func (b *breakpoints) onEvent(_ *engine.World, e engine.Event) {
	isDeath := (e.Kind == engine.EventDeath || e.Kind == engine.EventRemove) && e.Target != nil
	switch {
	case !isDeath || b.hit != nil:
	case e.Actor != nil:
		b.hit = &breakpoint{e.Actor.ID(), fmt.Sprintf("Paused: %v has killed %v.", e.Actor, e.Target)}
	default:
		b.hit = &breakpoint{e.Target.ID(), fmt.Sprintf("Paused: %v has died.", e.Target)}
	}
}
