package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/why"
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

// last is the number of the last step that can be stood on.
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
	mine := o.Limits.OrDefault()
	o.Limits = script.Limits{Steps: min(rec.Limits.Steps, mine.Steps), Alloc: min(rec.Limits.Alloc, mine.Alloc), Mem: min(rec.Limits.Mem, mine.Mem)}
	if o.Limits.Steps < 1 || min(o.Limits.Alloc, o.Limits.Mem) < 1 || o.Limits != (script.Limits(rec.Limits)) {
		return nil, fault.Place{File: o.File}.Errorf("this was recorded with other limits on its scripts").
			Fix("If you trust it, add: --max-steps %d --max-alloc %d --max-mem %d", rec.Limits.Steps, rec.Limits.Alloc>>20, rec.Limits.Mem>>20)
	}
	o.without = rec.Without
	return &replay{Recording: rec, options: o, editions: map[int]*Setup{}}, nil
}

func (p *replay) edition(n int) (*Setup, error) {
	if s := p.editions[n]; s != nil {
		return s, nil
	}
	e := p.Editions[n]
	how := reopening{book: *cmp.Or(e.Rulebook, &p.Start.Rulebook), state: &p.Start.World, file: content.File{Name: p.options.File, Text: p.Map}, filesWin: p.onDisk}
	if e.GameText != nil {
		how.gameScript.File = content.File{Name: "game.lua", Text: *e.GameText}
	}
	if n > 0 { // whoever was there at the start may be long gone, with their minds
		empty := p.Start.World
		empty.Monsters = nil
		how.state = &empty
	}
	if p.RulesVersion < 2 && !strings.HasPrefix(p.Steps[len(p.Steps)-1].Error, "unknown script") {
		e.Scripts = withMissingMinds(e.Scripts, how.book)
	}
	project, err := content.Holding(e.Scripts), error(nil)
	if how.texts = project.Texts(); p.onDisk {
		if project, err = content.Open(p.options.Disk, p.options.Dir, p.options.Embedded...); err != nil {
			return nil, err
		}
	}
	s, err := reopen(p.options, project, how)
	if s == nil {
		return nil, err
	}
	s.saved, p.editions[n] = &p.Start.World, s
	return s, nil
}

// begin puts r at the recording's start.
func (p *replay) begin(r *Run) error {
	s, err := p.edition(0)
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

// Drift is the first turn of a replay in which a mind chose something other than what was recorded, or 0.
func (r *Run) Drift() int { return r.replay.drift }

// play plays a recording's step n. With force the recorded actions stand in for the minds'.
func (r *Run) play(n int, force bool) error {
	p, step := r.replay, r.replay.Steps[n]
	setup, err := p.edition(step.Edition)
	if err == nil && setup != r.Setup {
		err = cmp.Or(setup.loadErr, r.change(setup))
	}
	if err != nil {
		return err
	}
	if r.actions.taken = nil; force {
		r.actions.force(step.Actions)
		defer r.actions.force(nil)
	}
	if key := engine.Key(step.Key); key != "" && undoSteps[key] == 0 {
		if err = r.advance(key); p.drift == 0 && !slices.Equal(r.actions.taken, step.Actions) {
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

// Finish plays the rest of a recording, with the error that ended it, if any. watch, which may be nil, is called after each step.
func (r *Run) Finish(watch func()) error {
	from := 0
	if r.history != nil {
		_, from, _ = r.history.Span()
	}
	for n := from + 1; n < len(r.replay.Steps); n++ {
		if err := r.play(n, true); err != nil {
			return err
		} else if watch != nil {
			watch()
		}
	}
	return nil
}

// TakeOver stops following the recording, and drops the rest of it. With --dir, the project's own scripts and kinds take over too.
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

// Verdict is what Verify found.
type Verdict struct {
	Turns      int    // that were the same
	Difference string // the first, or ""
	Error      error  // the script's error that ended the recording, which came again
}

// Verify plays a recording again, with the minds deciding, and compares each step. With o.Dir they are that project's minds.
func Verify(o Options) (Verdict, error) {
	p, err := readReplay(o)
	if err != nil {
		return Verdict{}, err
	}
	p.onDisk = o.Dir != ""
	r := &Run{}
	for n, step := range p.Steps {
		if n == 0 {
			err = p.begin(r)
		} else {
			err = r.play(n, false)
		}
		if step.Error == "" && !fault.InScripts(err) || r.World == nil {
			return Verdict{}, err
		}
		if difference := p.compare(r, step, err); difference != "" {
			return Verdict{Turns: max(0, step.Turn-1-p.Start.Turn), Difference: fmt.Sprintf("turn %d differs: %s%s", step.Turn, difference, p.versionNote())}, nil
		} else if err != nil {
			break
		}
	}
	return Verdict{Turns: r.played(), Error: err}, nil
}

func (p *replay) compare(r *Run, step save.Step, err error) string {
	switch {
	case err != nil && step.Error == "":
		return "a script now fails\n" + err.Error()
	case err == nil && step.Error != "":
		return "a script no longer fails with: " + step.Error
	}
	describe := func(entries []string, i int) string {
		if i >= len(entries) {
			return "nothing more"
		}
		id, a, _ := parseAction(entries[i])
		who := fmt.Sprintf("#%d", id)
		if m := r.World.Monster(id); m != nil {
			who = m.String()
		}
		return who + " " + why.Describe(r.World, a)
	}
	for i := range max(len(step.Actions), len(r.actions.taken)) {
		if i >= min(len(step.Actions), len(r.actions.taken)) || step.Actions[i] != r.actions.taken[i] {
			return fmt.Sprintf("the recording has %s, and now it is %s", describe(step.Actions, i), describe(r.actions.taken, i))
		}
	}
	if hash := text.Hash(r.World.Hash()); err == nil && p.HashVersion == engine.HashVersion && hash != step.Hash {
		return fmt.Sprintf("the actions are the same, but the hash is %s, and the recording has %s", hash, step.Hash)
	}
	return ""
}

func (p *replay) versionNote() string {
	if p.RulesVersion == engine.RulesVersion {
		return ""
	}
	return fmt.Sprintf("\nIt was recorded under version %d of the rules, and these are version %d. Without --check it plays as it was.", p.RulesVersion, engine.RulesVersion)
}
