package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"monsterm/engine/internal/disk"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/save"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/text"
	"monsterm/engine/internal/view"
	"monsterm/engine/internal/why"
)

// resultFlags say what is to come of a run without a screen.
type resultFlags struct {
	Format  string `enum:"screen,json" default:"screen" placeholder:"screen|json" help:"How to print the end state (screen)."`
	Save    string `completion-predictor:"file" placeholder:"FILE" help:"Save the end state: a .sav for people, a .json for programs, or Sokoban's .xsb."`
	Picture string `completion-predictor:"file" placeholder:"FILE" help:"Write a .png of the end state, or a .gif of the whole run."`
	Why     *count `placeholder:"ID" help:"Print that monster's reasons, turn by turn."`
	Events  string `completion-predictor:"file" placeholder:"FILE" help:"Write every event as JSON Lines; - is stdout."`
}

// results is resultFlags at work.
type results struct {
	resultFlags
	reveal    bool
	keeping   sim.Keeping
	camera    *camera // or nil
	file      *os.File
	events    view.EventLog
	decisions []why.Decision
	decided   bool
}

// open finds out now, and not after a long run, whether the files can be written.
func (f resultFlags) open(reveal bool, game string) (r *results, err error) {
	r = &results{resultFlags: f, reveal: reveal}
	if f.Save != "" {
		if err := save.Possible(f.Save, game); err != nil {
			return nil, err
		}
	}
	if f.Events != "" {
		if r.file, err = createLog(f.Events); err != nil {
			return nil, err
		}
		r.events = view.NewEventLog(r.file)
		r.keeping.Events, r.keeping.Rewound = r.events.Add, r.events.Rewound
	}
	if f.Picture != "" {
		if r.camera, err = openCamera(f.Picture, reveal); err != nil {
			return nil, err
		}
	}
	if f.Why != nil {
		r.keeping.Traced, r.keeping.Why, r.decisions = int(*f.Why), r.explain, []why.Decision{}
	}
	return r, nil
}

// createLog goes over an earlier log, and over no other file that has anything in it.
func createLog(path string) (*os.File, error) {
	if path == "-" {
		return os.Stdout, nil
	}
	if err := disk.Spares(path, `{"turn":`, "log of events"); err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fault.Unwritable(path, err)
	}
	return file, nil
}

func (r *results) explain(d why.Decision) {
	if r.decided = true; r.Format == "json" {
		r.decisions = append(r.decisions, d)
	} else {
		fmt.Println(text.Safe(strings.Join(d.Lines(), "\n")))
	}
}

// finish writes all that was asked for. failure is the error that stopped the run, or nil.
func (r *results) finish(run *sim.Run, failure error) error {
	faults := []error{failure}
	if r.file != nil {
		err := r.events.Flush()
		if r.file != os.Stdout {
			err = cmp.Or(err, r.file.Close())
		}
		if err != nil {
			faults = append(faults, fault.Unwritable(r.Events, err))
		}
	}
	if r.camera != nil {
		failure = fault.Join(failure, r.camera.finish(run, failure != nil))
		faults[0] = failure
	}
	if failure != nil {
		if r.Save != "" {
			printToStderr("warning: the run did not end well, so " + r.Save + " was not written.")
		}
		return fault.Join(faults...)
	}
	if r.Save != "" {
		faults = append(faults, run.Save(r.Save))
	}
	if r.Why != nil && !r.decided {
		faults = append(faults, silent(run, int(*r.Why)))
	}
	return fault.Join(append(faults, r.print(run))...)
}

// silent explains why a monster gave no reasons. It is an error if there is no such monster.
func silent(run *sim.Run, id int) error {
	if m := run.World.Monster(id); m != nil && m != run.World.Player() && run.MindOf(id) == (fault.Place{}) {
		printToStderr(fmt.Sprintf("warning: %v has no reasons, since its race names no ai.", m))
		return nil
	} else if m != nil {
		printToStderr(fmt.Sprintf("warning: %v did not act in this run.", m))
		return nil
	}
	return fault.Place{File: fmt.Sprint("--why ", id)}.Errorf("no monster with this id acted in this run").Fix("--format json lists the monsters with their ids.")
}

func (r *results) print(run *sim.Run) error {
	if r.Format == "json" {
		return written(view.WriteState(os.Stdout, run.World, r.decisions))
	}
	const messagesShown = 10
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: run.World.MessageCount() - messagesShown}
	var err error
	if scene.Canvas, err = run.Draw(); err != nil {
		return err
	}
	_, err = io.WriteString(os.Stdout, scene.Whole(r.reveal).String())
	return written(err)
}
