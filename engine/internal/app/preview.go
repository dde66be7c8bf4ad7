package app

import (
	"errors"
	"slices"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// A preview plays a few turns and then rests, so that a screen left open uses no CPU.
const (
	previewTurns    = 50
	previewPeriod   = time.Second / 5
	previewMostCast = 5000
	// previewPatience is the longest that one of its turns may hold the screen up.
	previewPatience = 200 * time.Millisecond
)

// preview is a run that plays by itself, beside something else.
type preview struct {
	run    *session.Run // nil if there is none
	keys   []engine.Key
	due    time.Time  // zero once it rests
	giveUp *time.Time // when to stop the turn that is under way; zero between turns
}

// newPreview shows nothing if the game takes too long to start.
func newPreview(setup *session.Setup, keys session.Keys) (preview, error) {
	p := preview{keys: slices.Collect(keys.All()), giveUp: new(time.Now().Add(previewPatience))}
	run, err := setup.Begin(1, session.RunOptions{
		History: max(1, keys.HistoryFor(session.DefaultHistory)),
		Poll:    func(script.Callback) bool { return !p.giveUp.IsZero() && time.Now().After(*p.giveUp) },
	})
	*p.giveUp = time.Time{}
	if errors.Is(err, session.ErrStopped) {
		return preview{}, nil
	} else if err != nil {
		return preview{}, err
	}
	p.run = run
	if run.World.MonsterCount() <= previewMostCast {
		p.due = time.Now().Add(previewPeriod)
	}
	return p, nil
}

func (p *preview) tick() error {
	key, turn := engine.KeyWait, p.run.World.Turn()
	if len(p.keys) > 0 {
		key, p.keys, turn = p.keys[0], p.keys[1:], -1
	}
	*p.giveUp = time.Now().Add(previewPatience)
	_, err := p.run.Press(key)
	*p.giveUp, p.due = time.Time{}, time.Time{}
	if errors.Is(err, session.ErrStopped) {
		return nil
	}
	if err == nil && p.run.World.Turn() > turn && p.run.World.Turn() < previewTurns {
		p.due = time.Now().Add(previewPeriod)
	}
	return err
}

// scene is nil if there is nothing to show.
func (p *preview) scene() *view.Scene {
	if p.run == nil {
		return nil
	}
	drawing, _ := p.run.Draw() // playing it shows the error
	return &view.Scene{World: p.run.World, Canvas: drawing}
}
