package session

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/save"
)

// recorder holds what a recording needs beside its steps.
type recorder struct {
	start   *save.Game
	started bool
	failed  *failedStep // the command after the present step, if a script's error stopped it
}

type failedStep struct {
	save.Step
	setup *Setup
}

// recorded is the line of play that leads to a step. Each step has its own, so what was undone is not in it.
type recorded struct {
	log      save.StepLog
	editions []*Setup // in the order of their first use
	setup    *Setup   // of the last step
}

// edition numbers a setup.
func (line *recorded) edition(s *Setup) int {
	if !slices.Contains(line.editions, s) {
		line.editions = append(slices.Clip(line.editions), s)
	}
	return slices.Index(line.editions, s)
}

func newRecorder(s *Setup, w *engine.World, started bool) *recorder {
	start := w.Inside(state.Access).State().Clone()
	return &recorder{start: &save.Game{Rulebook: s.rulebook(), World: start}, started: started}
}

// record notes the command that has just been played, or has failed.
func (r *Run) record(key engine.Key, err error) {
	if r.recorder == nil {
		return
	}
	step := save.Step{Key: string(key), Turn: r.World.Turn(), Actions: r.actions.taken}
	if err != nil {
		step.Error = fault.All(err)[0].Cause
		r.recorder.failed = &failedStep{step, r.Setup}
		return
	}
	line := &r.latest.recorded
	step.Hash = text.Hash(r.World.Hash())
	step.Edition = line.edition(r.Setup)
	line.log = line.log.With(step)
	line.setup = r.Setup
	r.recorder.failed = nil
}

// Record writes the recording of a run that has been keeping one. If it was stopped in its start, there is none.
func (r *Run) Record(path string) error {
	line, limits := r.latest.recorded, r.Limits.OrDefault()
	rec := &save.Recording{
		RulesVersion: engine.RulesVersion,
		HashVersion:  engine.HashVersion,
		Limits:       save.Limits{Steps: limits.Steps, Alloc: limits.Alloc, Mem: limits.Mem},
		Without:      r.without,
		Start:        r.recorder.start,
		Started:      r.recorder.started,
		Logged:       line.log,
	}
	switch failed := r.recorder.failed; {
	case failed != nil:
		rec.Steps = []save.Step{failed.Step}
		rec.Steps[0].Edition = line.edition(failed.setup)
	case line.setup == nil:
		return nil
	case line.setup != r.Setup: // a reload that no key has followed
		reload := save.Step{Edition: line.edition(r.Setup), Turn: r.World.Turn(), Hash: text.Hash(r.World.Hash())}
		rec.Steps = []save.Step{reload}
	}
	rec.Map = line.editions[0].Map.File.Text
	for i, setup := range line.editions {
		rec.Editions = append(rec.Editions, setup.edition(i == 0))
	}
	return save.WriteRecording(r.Disk, path, rec)
}

func (s *Setup) edition(first bool) save.Edition {
	e := save.Edition{Scripts: s.carried()}
	if !first {
		e.Rulebook = new(s.rulebook())
	}
	if s.gameScript.name == "" {
		e.GameText = &s.gameScript.Text
	}
	return e
}
