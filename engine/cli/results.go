package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
	"monsterm/engine/internal/ui/view"
)

// resultFlags say what a run without a screen prints and writes.
type resultFlags struct {
	Format string `enum:"screen,json" default:"screen" placeholder:"screen|json" help:"@result_format"`
	Save   string `completion-predictor:"file" placeholder:"FILE" help:"@result_save"`
	Why    *count `placeholder:"ID" help:"Print that monster's reasons, turn by turn."`
	Events string `completion-predictor:"file" placeholder:"FILE" help:"Write every event as JSON Lines; - is stdout."`
	seriesFlags
	pictureFlags
}

// results has the open files of a run without a screen: those of resultFlags, and the recording.
type results struct {
	resultFlags
	record     string // the file of --record, or ""
	reveal     bool
	runOptions session.RunOptions
	claims     *files.Claims
	picture    *pictureFile // or nil
	events     *eventFile   // or nil
	series     *seriesFile  // or nil
	decisions  []why.Decision
	decided    bool // the monster of --why has made a decision

	interrupt   context.Context
	stopSignals func() // stops catching signals
}

// open checks and claims every file before it touches any. From then on a signal stops the run, and finish
// must be called.
func (f resultFlags) open(record string, reveal bool, game string) (*results, error) {
	if f.Why != nil && *f.Why == 0 {
		return nil, noSuchMonster(0)
	}
	saved, saveErr := save.Output(f.Save, game)
	recording, recordErr := save.RecordingOutput(record)
	picture, pictureErr := f.pictureFlags.output()
	series, seriesErr := f.seriesFlags.output()
	if err := fault.Join(saveErr, recordErr, pictureErr, seriesErr); err != nil {
		return nil, err
	}
	r := &results{resultFlags: f, record: record, reveal: reveal}
	r.interrupt, r.stopSignals = interruptible()
	var err error
	if r.claims, err = disk.Claim(saved, recording, picture, series, eventsOutput(f.Events)); err != nil {
		r.stopSignals()
		return nil, err
	}
	if f.Picture != "" {
		r.picture, err = f.pictureFlags.create(reveal)
	}
	if f.Series != "" && err == nil {
		r.series, err = f.seriesFlags.create()
	}
	if f.Events != "" && err == nil {
		r.events, err = createEventFile(f.Events)
	}
	if err != nil {
		r.close()
		return nil, err
	}
	r.setRunOptions()
	return r, nil
}

// setRunOptions has the run keep and report what the results need.
func (r *results) setRunOptions() {
	r.runOptions = session.RunOptions{Recording: r.record != "", Poll: session.StopOn(r.interrupt)}
	if r.events != nil {
		r.runOptions.Events = r.events.Add
	}
	if r.series != nil {
		r.runOptions.Passing = r.series.Observe
	}
	r.runOptions.Rewound = r.rewound
	if r.picture != nil && !r.picture.animated {
		r.runOptions.History = 1 // the last whole turn, for the picture of a run that is stopped
	}
	if r.Why != nil {
		r.runOptions.Traced = int(*r.Why)
		r.runOptions.Why = r.explain
		r.decisions = []why.Decision{} // not nil, so that JSON shows a list
	}
}

// rewound is called after each undo and redo.
func (r *results) rewound(w *engine.World) {
	if r.events != nil {
		r.events.Rewound(w)
	}
	if r.series != nil {
		r.series.Rewound(w)
	}
}

func (r *results) close() {
	if r.series != nil {
		r.series.draft.Discard()
	}
	if r.picture != nil {
		r.picture.draft.Discard()
	}
	r.claims.Release()
	r.stopSignals()
}

// watch is called at the start of a run, and after each step.
func (r *results) watch(run *session.Run) (goOn bool) {
	if r.events != nil {
		r.events.whole = r.events.Length()
	}
	if r.series != nil {
		r.series.Observe(run.World)
	}
	return r.picture.watch(run)
}

func (r *results) explain(d why.Decision) {
	r.decided = true
	if r.Format == "json" {
		r.decisions = append(r.decisions, d)
	} else {
		fmt.Println(text.Safe(strings.Join(d.Lines(), "\n")))
	}
}

// finish writes all that was asked for. failure is the error that stopped the run, or nil.
// run is nil if it could not be built.
func (r *results) finish(run *session.Run, failure error) error {
	defer r.close()
	stopped := errors.Is(failure, session.ErrStopped)
	var faults []error
	if r.events != nil {
		faults = append(faults, r.events.finish(stopped))
	}
	if r.record != "" && run != nil {
		faults = append(faults, run.Record(r.record))
	}
	if r.series != nil && run != nil {
		faults = append(faults, r.series.finish())
	}
	if r.picture != nil {
		whole := failure == nil || stopped && run.HasHistory()
		if err := r.picture.finish(run, !whole); err != nil && stopped {
			faults = append(faults, err)
		} else if err != nil {
			failure = fault.Join(failure, err)
		}
	}
	if failure != nil && r.Save != "" {
		printToStderr("warning: the run did not end well, so " + r.Save + " was not written.")
	}
	switch {
	case stopped:
		printToStderr(fmt.Sprintf("Stopped after turn %d.", run.LastWholeTurn()))
		return cmp.Or(fault.Join(faults...), context.Cause(r.interrupt))
	case failure != nil:
		return fault.Join(failure, errors.Join(faults...))
	}
	if r.Save != "" {
		faults = append(faults, run.Save(r.Save))
	}
	if r.Why != nil && !r.decided {
		faults = append(faults, explainNoDecisions(run, int(*r.Why)))
	}
	err := r.print(run)
	if errors.Is(err, session.ErrStopped) { // in the game's draw
		return cmp.Or(fault.Join(faults...), context.Cause(r.interrupt))
	}
	return fault.Join(append(faults, err)...)
}

// explainNoDecisions warns of why a monster gave no reasons. It is an error if there is no such monster.
func explainNoDecisions(run *session.Run, id int) error {
	m := run.World.Monster(id)
	switch {
	case m == nil:
		return noSuchMonster(id)
	case m != run.World.Player() && run.MindOf(id) == (fault.Place{}):
		printToStderr(fmt.Sprintf("warning: %v has no reasons, since its race names no ai.", m))
	default:
		printToStderr(fmt.Sprintf("warning: %v did not act in this run.", m))
	}
	return nil
}

func noSuchMonster(id int) error {
	return fault.Place{File: fmt.Sprint("--why ", id)}.Errorf("no monster with this id acted in this run").
		Fix("--format json lists the monsters with their ids.")
}

func (r *results) print(run *session.Run) error {
	if r.Format == "json" {
		return writeFault(view.WriteState(os.Stdout, run.World, r.decisions))
	}
	const messagesShown = 10
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: run.World.MessageCount() - messagesShown}
	var err error
	if scene.Canvas, err = run.Draw(); err != nil {
		return err
	}
	_, err = io.WriteString(os.Stdout, scene.Whole(r.reveal).String())
	return writeFault(err)
}
