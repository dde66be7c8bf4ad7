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
	previewTurns  = 50
	previewPeriod = time.Second / 5
	// maxPreviewMonsters is the most that a preview moves. One with more stands still.
	maxPreviewMonsters = 5000
	// previewTimeout is the longest that one of its turns may hold the screen up.
	previewTimeout = 200 * time.Millisecond
)

// preview is a run that plays by itself, beside something else. The zero preview shows nothing.
type preview struct {
	run      *session.Run
	keys     []engine.Key // are pressed first, and then it waits
	due      time.Time    // of the next turn; zero once it rests
	deadline time.Time    // of the turn that is under way; zero between turns
}

// start shows nothing if the game takes too long to start.
func (p *preview) start(setup *session.Setup, keys session.Keys) error {
	p.deadline = time.Now().Add(previewTimeout)
	run, err := setup.Begin(1, session.RunOptions{
		History: max(1, keys.HistoryFor(session.DefaultHistory)),
		Poll:    func(script.Callback) bool { return hasCome(p.deadline) },
	})
	p.deadline = time.Time{}
	if errors.Is(err, session.ErrStopped) {
		return nil
	}
	if err != nil {
		return err
	}
	p.run = run
	p.keys = slices.Collect(keys.All())
	if run.World.MonsterCount() <= maxPreviewMonsters {
		p.due = time.Now().Add(previewPeriod)
	}
	return nil
}

// tick plays one key. The preview rests once waiting passes no turn, or a turn takes too long.
func (p *preview) tick() error {
	key := engine.KeyWait
	scripted := len(p.keys) > 0
	if scripted {
		key, p.keys = p.keys[0], p.keys[1:]
	}
	before := keysPlayed(p.run)
	p.deadline = time.Now().Add(previewTimeout)
	_, err := p.run.Press(key)
	p.deadline = time.Time{}
	p.due = time.Time{}
	if errors.Is(err, session.ErrStopped) {
		return nil
	}
	if err == nil && (scripted || keysPlayed(p.run) > before) && p.run.World.Turn() < previewTurns {
		p.due = time.Now().Add(previewPeriod)
	}
	return err
}

// scene is nil if there is nothing to show.
func (p *preview) scene() *view.Scene {
	if p.run == nil {
		return nil
	}
	drawing, _ := p.run.Draw() // An error is shown when the game is played.
	return &view.Scene{World: p.run.World, Canvas: drawing}
}
