package session

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/store/save"
)

// replay is the recording that a run follows. The minds think again, so that
// they have memories and reasons, but what is done is what was recorded.
type replay struct {
	*save.Recording
	options  Options
	onDisk   bool // the scripts and kinds are those of options.Dir
	editions map[int]*Setup
	drift    int // the first turn in which a mind chose otherwise, or 0
}

// last is the number of the last step that did not end in an error.
func (p *replay) last() int {
	if last := len(p.Steps) - 1; p.Steps[last].Error == "" || last == 0 {
		return last
	}
	return len(p.Steps) - 2
}

func readReplay(o Options) (*replay, error) {
	rec, err := save.ReadRecording(o.Disk, o.File)
	if err != nil {
		return nil, err
	}
	// A stranger's file does not raise the budgets; but it may lower them, to fail as it did.
	mine, theirs := o.Limits.OrDefault(), rec.Limits
	tooHigh := theirs.Steps > mine.Steps || theirs.Alloc > mine.Alloc || theirs.Mem > mine.Mem
	if tooHigh || min(theirs.Steps, theirs.Alloc, theirs.Mem) < 1 {
		const remedy = "If you trust it, add: --max-steps %d --max-alloc %d --max-mem %d"
		return nil, fault.Place{File: o.File}.Errorf("this was recorded with other limits on its scripts").
			Fix(remedy, theirs.Steps, theirs.Alloc>>20, theirs.Mem>>20)
	}
	o.Limits.Steps, o.Limits.Alloc, o.Limits.Mem = theirs.Steps, theirs.Alloc, theirs.Mem
	o.without = rec.Without
	return &replay{Recording: rec, options: o, editions: map[int]*Setup{}}, nil
}

// edition returns the kinds and scripts that some steps were played with. param is that of the world before them.
func (p *replay) edition(n int, param data.Table) (*Setup, error) {
	if s := p.editions[n]; s != nil {
		return s, nil
	}
	e := p.Editions[n]
	how := reopening{
		book:     *cmp.Or(e.Rulebook, &p.Start.Rulebook),
		state:    &p.Start.World,
		file:     content.File{Name: p.options.File, Text: p.Map},
		filesWin: p.onDisk,
	}
	if e.GameText != nil {
		how.gameScript.File = content.File{Name: "game.lua", Text: *e.GameText}
	}
	if n > 0 { // whoever was there at the start may be long gone, with their minds
		empty := p.Start.World
		empty.Area, empty.Left = *empty.Start(), nil
		empty.Monsters, empty.Param = nil, param
		how.state = &empty
	}
	if p.RulesVersion < 2 && !strings.HasPrefix(p.Steps[len(p.Steps)-1].Error, "unknown script") {
		e.Scripts = withMissingMinds(e.Scripts, how.book)
	}
	project := content.FromFiles(e.Scripts)
	how.texts = project.Texts()
	if p.onDisk {
		var err error
		if project, err = content.Open(p.options.Disk, p.options.Dir, p.options.Embedded...); err != nil {
			return nil, err
		}
	}
	s, err := reopen(p.options, project, how)
	if s == nil {
		return nil, err
	}
	s.saved = &p.Start.World
	p.editions[n] = s
	return s, nil
}

// begin puts r at the recording's start.
func (p *replay) begin(r *Run) error {
	s, err := p.edition(0, p.Start.Param)
	if err != nil {
		return err
	}
	var w *engine.World
	if p.Started {
		w, err = s.restore(p.Start.World)
	} else {
		w, err = s.restoreWith(p.Start.World, nil)
	}
	if err != nil {
		return err
	}
	*r = Run{Setup: s, runOptions: r.runOptions, replay: p, actions: actionLog{active: true}}
	r.latest.reloaded = true // no command line leads here
	return r.begin(w, p.Started)
}

// Replay opens a recording at its start. It needs no file but that one.
func Replay(o Options, options RunOptions) (*Run, error) {
	p, err := readReplay(o)
	if err != nil {
		return nil, err
	}
	r := &Run{runOptions: options}
	return r, p.begin(r)
}

// Replaying reports whether the run follows a recording.
func (r *Run) Replaying() bool { return r.replay != nil }

// LastRecordedTurn is the turn in which a replay ends.
func (r *Run) LastRecordedTurn() int { return r.TurnOf(r.replay.last()) }

// Drift is the first turn of a replay in which a mind chose something other than what was recorded, or 0.
func (r *Run) Drift() int { return r.replay.drift }

// play plays a recording's step n. With force the recorded actions stand in for the minds'.
func (r *Run) play(n int, force bool) error {
	p, step := r.replay, r.replay.Steps[n]
	setup, err := p.edition(step.Edition, r.World.Param())
	if err == nil && setup != r.Setup {
		err = cmp.Or(setup.loadErr, r.change(setup))
	}
	if err != nil {
		return err
	}
	r.actions.taken = nil
	if force {
		r.actions.force(step.Actions)
		defer r.actions.force(nil)
	}
	if key := engine.Key(step.Key); key != "" && undoSteps[key] == 0 {
		err = r.advance(key)
		if p.drift == 0 && !slices.Equal(r.actions.taken, step.Actions) {
			p.drift = step.Turn
		}
	}
	if err != nil {
		return r.fail(engine.Key(step.Key), step.Turn, err)
	}
	r.commit(engine.Key(step.Key), false)
	return nil
}

// playTo is GoTo for a step that the history does not hold.
func (r *Run) playTo(n int) (err error) {
	if first, _, last := r.history.Span(); n < first {
		err = r.replay.begin(r)
	} else if _, present, _ := r.history.Span(); present != last {
		err = r.restoreStep(last)
	}
	if err != nil {
		return err
	}
	for _, present, _ := r.history.Span(); present < n && err == nil; present++ {
		err = r.play(present+1, true)
	}
	return err
}

// Finish plays the rest of a recording, with the error that ended it, if any.
// watch, which may be nil, is called after each step.
func (r *Run) Finish(watch func()) error {
	from := 0
	if r.history != nil {
		_, from, _ = r.history.Span()
	}
	for n := from + 1; n < len(r.replay.Steps); n++ {
		if err := r.play(n, true); err != nil {
			return err
		}
		if watch != nil {
			watch()
		}
	}
	return nil
}

// TakeOver stops following the recording, and drops the rest of it.
// With --dir, the project's own scripts and kinds take over too.
func (r *Run) TakeOver() error {
	if r.Dir != "" {
		project, err := content.Open(r.Disk, r.Dir, r.Embedded...)
		if err == nil {
			err = r.reloadFrom(project, true)
		}
		if err != nil {
			return err
		}
	}
	r.history.DropFuture()
	r.replay = nil
	return nil
}
