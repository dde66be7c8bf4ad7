package play

import (
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// A preview plays a few turns and then rests, so that a screen left open uses no CPU.
const (
	previewTurns    = 50
	previewPeriod   = time.Second / 5
	previewMostCast = 5000
)

// preview is a run that plays by itself, beside something else.
type preview struct {
	run  *sim.Run // nil if there is none
	keys []engine.Key
	due  time.Time // zero once it rests
}

func newPreview(run *sim.Run, keys []engine.Key) preview {
	if run.World.MonsterCount() > previewMostCast {
		return preview{run: run}
	}
	return preview{run, keys, time.Now().Add(previewPeriod)}
}

func (p *preview) tick() error {
	key, turn := engine.KeyWait, p.run.World.Turn()
	if len(p.keys) > 0 {
		key, p.keys, turn = p.keys[0], p.keys[1:], -1
	}
	_, err := p.run.Press(key)
	if p.due = (time.Time{}); err == nil && p.run.World.Turn() > turn && p.run.World.Turn() < previewTurns {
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
