package session

import (
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/save"
)

// actionLog notes the actions that are taken, and in a replay puts the recorded ones in their place.
type actionLog struct {
	active bool
	taken  []string // in this step; each is an id, a space and the action
	forced []string // nil lets the minds decide
	queues map[int][]engine.Action
}

func actionText(id int, a engine.Action) string {
	spelt, _ := a.MarshalText()
	return strconv.Itoa(id) + " " + string(spelt)
}

func parseAction(entry string) (id int, a engine.Action, err error) {
	number, spelt, _ := strings.Cut(entry, " ")
	if id, err = strconv.Atoi(number); err == nil {
		err = a.UnmarshalText([]byte(spelt))
	}
	return id, a, err
}

// force sets the actions of the next step.
func (l *actionLog) force(actions []string) {
	l.forced, l.queues = actions, map[int][]engine.Action{}
	for _, entry := range actions {
		if id, a, err := parseAction(entry); err == nil {
			l.queues[id] = append(l.queues[id], a)
		}
	}
}

func (l *actionLog) override(m *engine.Monster, proposed engine.Action, err error) (engine.Action, error) {
	if err == nil {
		l.taken = append(l.taken, actionText(m.ID(), proposed))
	}
	if queue := l.queues[m.ID()]; len(queue) > 0 {
		l.queues[m.ID()] = queue[1:]
		return queue[0], nil
	}
	return proposed, err
}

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
	step.Hash, step.Edition = text.Hash(r.World.Hash()), line.edition(r.Setup)
	line.log, line.setup = line.log.With(step), r.Setup
	r.recorder.failed = nil
}

// Record writes the recording of a run that has been keeping one. If it was stopped in its start, there is none.
func (r *Run) Record(path string) error {
	line := r.latest.recorded
	rec := &save.Recording{
		RulesVersion: engine.RulesVersion, HashVersion: engine.HashVersion,
		Start: r.recorder.start, Started: r.recorder.started, Logged: line.log, Without: r.runtime.Forbidden(),
	}
	switch failed := r.recorder.failed; {
	case failed != nil:
		rec.Steps = []save.Step{failed.Step}
		rec.Steps[0].Edition = line.edition(failed.setup)
	case line.setup == nil:
		return nil
	case line.setup != r.Setup: // a reload that no key has followed
		rec.Steps = []save.Step{{Edition: line.edition(r.Setup), Turn: r.World.Turn(), Hash: text.Hash(r.World.Hash())}}
	}
	limits := r.Limits.OrDefault()
	rec.Limits.Steps, rec.Limits.Alloc, rec.Limits.Mem = limits.Steps, limits.Alloc, limits.Mem
	rec.Map = line.editions[0].Map.File.Text
	for i, setup := range line.editions {
		rec.Editions = append(rec.Editions, setup.edition(i == 0))
	}
	return save.WriteRecording(r.Disk, path, rec)
}

func (s *Setup) edition(first bool) save.Edition {
	e := save.Edition{Scripts: s.carried()}
	if book := s.rulebook(); !first {
		e.Rulebook = &book
	}
	if s.gameScript.name == "" {
		e.GameText = &s.gameScript.Text
	}
	return e
}
