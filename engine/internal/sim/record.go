package sim

import (
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/insider"
	"monsterm/engine/internal/save"
	"monsterm/engine/internal/text"
)

// director notes the actions that are taken, and in a replay puts the recorded ones in their place.
type director struct {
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
func (d *director) force(actions []string) {
	d.forced, d.queues = actions, map[int][]engine.Action{}
	for _, entry := range actions {
		if id, a, err := parseAction(entry); err == nil {
			d.queues[id] = append(d.queues[id], a)
		}
	}
}

func (d *director) direct(m *engine.Monster, proposed engine.Action, err error) (engine.Action, error) {
	if err == nil {
		d.taken = append(d.taken, actionText(m.ID(), proposed))
	}
	if queue := d.queues[m.ID()]; len(queue) > 0 {
		d.queues[m.ID()] = queue[1:]
		return queue[0], nil
	}
	return proposed, err
}

// recorder holds the line of play that stands: what was undone and then played over is not in it.
type recorder struct {
	start   *save.Game
	started bool
	steps   []recorded
	failed  *recorded // the command after them, if a script's error stopped it
}

type recorded struct {
	save.Step
	setup *Setup
}

func newRecorder(s *Setup, w *engine.World, started bool) *recorder {
	state := w.Inside(insider.Pass).State()
	state.Ground, state.Explored = slices.Clone(state.Ground), slices.Clone(state.Explored)
	return &recorder{start: &save.Game{Rulebook: s.rulebook(), World: state}, started: started}
}

// standing are the recorded steps up to the present one.
func (r *Run) standing() []recorded {
	if r.past == nil {
		return r.recorder.steps
	}
	_, present, _ := r.past.Span()
	return r.recorder.steps[:present+1]
}

func (r *Run) record(key engine.Key, err error) {
	if r.recorder == nil {
		return
	}
	s := recorded{save.Step{Key: string(key), Turn: r.World.Turn(), Actions: r.director.taken}, r.Setup}
	if err != nil {
		s.Error, r.recorder.failed = fault.Of(err).Cause, &s
		return
	}
	s.Hash = text.Hash(r.World.Hash())
	r.recorder.steps, r.recorder.failed = append(r.standing(), s), nil
}

// Record writes the recording of a run that has been keeping one.
func (r *Run) Record(path string) error {
	steps := slices.Clip(r.standing())
	if r.recorder.failed != nil {
		steps = append(steps, *r.recorder.failed)
	} else if steps[len(steps)-1].setup != r.Setup {
		steps = append(steps, recorded{save.Step{Turn: r.World.Turn(), Hash: text.Hash(r.World.Hash())}, r.Setup})
	}
	rec := &save.Recording{
		RulesVersion: engine.RulesVersion, HashVersion: engine.HashVersion,
		Map: steps[0].setup.Map.File.Text, Start: r.recorder.start, Started: r.recorder.started,
	}
	limits := r.Limits.OrDefault()
	rec.Limits.Steps, rec.Limits.Alloc, rec.Limits.Mem = limits.Steps, limits.Alloc, limits.Mem
	var setups []*Setup
	for _, s := range steps {
		if s.Edition = slices.Index(setups, s.setup); s.Edition < 0 {
			s.Edition, setups = len(setups), append(setups, s.setup)
			rec.Editions = append(rec.Editions, s.setup.edition(s.Edition == 0))
		}
		rec.Steps = append(rec.Steps, s.Step)
	}
	return save.WriteRecording(path, rec)
}

func (s *Setup) edition(first bool) save.Edition {
	e := save.Edition{Scripts: s.Project.Used()}
	if book := s.rulebook(); !first {
		e.Rulebook = &book
	}
	if s.rules.name == "" {
		e.GameText = &s.rules.Text
	}
	return e
}
