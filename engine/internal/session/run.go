package session

import (
	"errors"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/history"
	"monsterm/engine/internal/store/save"
	"monsterm/engine/internal/store/series"
)

// RunOptions is what a run does beside playing. The zero RunOptions costs nothing.
type RunOptions struct {
	History   int64 // the bytes that undo may take; 0 is no undo
	Recording bool
	Events    func(*engine.World, engine.Event)
	Rewound   func(*engine.World)                           // is told of each undo and redo
	Pause     func(who int, place fault.Place, note string) // is told when a script calls pause
	Beep      func()                                        // is told when a script calls beep
	Travel    func(engine.Point)                            // is told when a script calls travel
	Profile   *Profile
	Poll      Poll // may stop a turn that is under way
	Traced    int  // the id of the monster whose decisions go to Why
	Why       func(why.Decision)

	Passing    func(*engine.World)   // is told of each turn that ends with more to come for the same key
	RuleFailed func(script.RuleCall) // see script.Observer
}

// Run is one world being played. Undo and reloading put another World, and another Setup, in its place.
type Run struct {
	*Setup
	World *engine.World

	runOptions RunOptions
	began      int // the turn at which this run started
	latest     step
	history    *history.History[*step]
	points     series.Log // if there is a history
	recorder   *recorder
	replay     *replay
	actions    actionLog
	tracer     tracer
	reasons    reasons
	unplayed   Keys // those that a retry has not come to yet, after any that can be redone
	silent     bool // it is a copy that is played only to be looked at, so what its scripts print is dropped
	stopped    bool // RunOptions.Poll has stopped the latest call into the scripts
}

// step is what is noted of a command that changed something.
type step struct {
	key      engine.Key
	turn     int      // that it ended in
	setup    *Setup   // that it was played with
	actions  []string // that were forced on it, in a replay
	keys     keyTrail // that led to its end
	recorded recorded // if there is a recorder
	reloaded bool     // the scripts have changed on the way, so those keys no longer lead there
}

// Start builds the world for a seed, and lets the game begin.
func (s *Setup) Start(seed uint64) (*Run, error) { return s.Begin(seed, RunOptions{}) }

// Begin is Start with RunOptions. After a script's error the run is returned too, for its recording.
func (s *Setup) Begin(seed uint64, options RunOptions) (*Run, error) {
	var w *engine.World
	var err error
	if s.saved != nil {
		w, err = s.restore(*s.saved)
	} else {
		w, err = s.Map.Build(seed)
	}
	if err != nil {
		return nil, err
	}
	r := &Run{Setup: s, runOptions: options}
	return r, r.begin(w, s.saved != nil)
}

func (r *Run) begin(w *engine.World, started bool) error {
	r.began = w.Turn()
	r.latest.setup = r.Setup
	r.setWorld(w)
	if r.runOptions.Recording {
		r.recorder = newRecorder(r.Setup, w, started)
		r.latest.recorded.log = save.NewStepLog(r.Disk)
	}
	err := r.loadErr
	if err == nil && !started {
		r.observe()
		err = w.Start(r.game)
		if r.stopped {
			return ErrStopped
		} else if err != nil && r.replay == nil {
			err = r.withCommand(err, "--turns", "0")
		}
	}
	r.record("", err)
	if r.runOptions.History > 0 && err == nil {
		first := r.latest
		r.history = history.New(w.Inside(state.Access).State(), &first, r.runOptions.History)
		r.notePoint()
	}
	return err
}

// setWorld makes w the run's world.
func (r *Run) setWorld(w *engine.World) {
	r.World = w
	if sides, isDuel := r.Map.Sides(); isDuel {
		w.Inside(state.Access).SetSides(sides)
	}
	if r.runOptions.Recording || r.actions.active {
		w.Inside(state.Access).SetOverride(r.actions.override)
	}
	w.Inside(state.Access).WatchPassingTurns(r.runOptions.Passing)
	w.Watch(nil)
	r.tracer.id = r.runOptions.Traced
	if events := r.runOptions.Events; events != nil || r.tracer.id != 0 {
		w.Watch(func(e engine.Event) {
			r.tracer.see(w, e)
			if events != nil {
				events(w, e)
			}
		})
	}
}

// Watch replaces RunOptions.Events.
func (r *Run) Watch(events func(*engine.World, engine.Event)) {
	r.runOptions.Events = events
	r.setWorld(r.World)
}

// observe comes before each call into the scripts, since other runs use them too.
func (r *Run) observe() {
	o := script.Observer{Traced: r.runOptions.Traced, Pause: r.runOptions.Pause, Mute: r.silent}
	o.Beep = r.runOptions.Beep
	o.Travel = r.runOptions.Travel
	o.RuleFailed = r.runOptions.RuleFailed
	if o.Traced != 0 {
		o.Thought = r.tracer.hear
		o.RuleFailed = r.ruleFailed
	}
	if r.runOptions.Profile != nil {
		o.Time = r.runOptions.Profile.time
	}
	if r.runOptions.Poll != nil {
		o.Poll = r.poll
	}
	r.stopped = false
	r.runtime.Observe(o)
	if r.loadErr == nil {
		_ = r.runtime.UseParam(r.World.Param()) // The game loaded with these when the world was made.
	}
}

func (r *Run) ruleFailed(rule script.RuleCall) {
	r.tracer.hearOfFailure(rule)
	if r.runOptions.RuleFailed != nil {
		r.runOptions.RuleFailed(rule)
	}
}

// Press hands the game a key, or undoes, redoes or changes a parameter. taken is false if nothing at all came of it.
// After a script's error or ErrStopped, a run with a history is back where it was.
func (r *Run) Press(key engine.Key) (taken bool, err error) {
	if by, ok := undoSteps[key]; ok {
		return r.rewind(by)
	}
	if IsParamKey(key) {
		return r.pressParam(key)
	}
	inside := r.World.Inside(state.Access)
	turn, keysPlayed, effects := r.World.Turn(), inside.KeysPlayed(), r.runtime.Changes()
	wasOpen, wasAsking := inside.TurnIsOpen(), r.IsAsking()
	if err := r.advance(key); err != nil {
		return true, r.fail(key, turn+1, err)
	}
	acted := inside.KeysPlayed() > keysPlayed
	taken = acted || wasAsking || r.runtime.Changes() > effects
	if acted || taken && r.differs() {
		r.commit(key, acted && !wasOpen && !wasAsking && !inside.TurnIsOpen())
	}
	return taken, nil
}

// advance hands the world a key, and makes no step of it.
func (r *Run) advance(key engine.Key) error {
	r.observe()
	r.actions.taken = nil
	if r.runOptions.Poll != nil && r.poll(script.Callback{}) {
		return ErrStopped
	}
	if IsParamKey(key) {
		return r.changeParam(key)
	}
	err := r.World.Press(key)
	if r.stopped {
		r.tracer = tracer{id: r.tracer.id}
		return ErrStopped
	}
	if r.runOptions.Traced != 0 {
		r.tracer.flush(r.World, err, r.runOptions.Why)
	}
	return err
}

// commit makes a step of what has just been played.
func (r *Run) commit(key engine.Key, passedTurn bool) {
	before := r.latest
	r.latest = step{
		key:      key,
		turn:     r.World.Turn(),
		setup:    r.Setup,
		actions:  r.actions.forced,
		keys:     before.keys.with(key, passedTurn),
		recorded: before.recorded,
		reloaded: before.reloaded,
	}
	r.unplayed = nil
	r.record(key, nil)
	if r.history != nil {
		note := r.latest
		r.history.Push(r.World.Inside(state.Access).State(), &note)
		r.notePoint()
	}
}

// fail records the error of a key that was pressed in that turn, and takes the turn back if there is a history.
func (r *Run) fail(key engine.Key, turn int, err error) error {
	if errors.Is(err, ErrStopped) {
		return r.takeBack()
	}
	if !r.latest.reloaded {
		err = r.withCommand(err, r.latest.keys.with(key, true).flags(turn-r.began)...)
	}
	r.record(key, err)
	if r.history != nil {
		_, present, _ := r.history.Span()
		return fault.Join(err, r.restoreStep(present))
	}
	return err
}

// Draw returns what the game's draw function draws, or nil if it has none.
func (r *Run) Draw() (*canvas.Canvas, error) {
	r.observe()
	drawing, err := r.game.Draw(r.World)
	switch {
	case err == nil:
		return drawing, nil
	case r.stopped:
		return nil, ErrStopped
	case r.latest.reloaded:
		return nil, err
	case r.HasPlayed():
		return nil, r.withCommand(err, r.latest.keys.flags(r.played())...)
	}
	return nil, r.withCommand(err, "--turns", "0")
}

// played is the number of turns since this run began, which for a save is not turn 0.
func (r *Run) played() int { return r.World.Turn() - r.began }

// HasPlayed reports whether any key has been played and not undone, or has failed, since this run began.
func (r *Run) HasPlayed() bool {
	return r.latest.keys.times > 0 || r.recorder != nil && r.recorder.failed != nil
}

// DefaultTurns is the length of a run that has neither keys nor turns.
const DefaultTurns = 100

// Follow presses the keys, and then waits until this run has played so many
// turns, the game ends, or a wait passes no turn. A question that comes then gets Esc. watch, which may be nil, is
// called at the start and after each key, and may stop the run.
func (r *Run) Follow(keys Keys, turns int, watch func() (goOn bool)) error {
	stop := func() bool { return watch != nil && !watch() }
	if stop() {
		return nil
	}
	for key := range keys.All() {
		if _, err := r.Press(key); err != nil || stop() {
			return err
		}
	}
	const mostEscapes = 2 * state.MostQuestions // A game that asks again after each can never go on.
	for escapes := 0; r.wholeTurns() < turns && r.World.Status() == engine.Running && escapes < mostEscapes; {
		if r.IsAsking() {
			escapes++
			if _, err := r.Press(engine.KeyEscape); err != nil || stop() {
				return err
			}
			continue
		}
		escapes = 0
		inside := r.World.Inside(state.Access)
		before := inside.KeysPlayed()
		if _, err := r.Press(engine.KeyWait); err != nil || stop() || inside.KeysPlayed() == before {
			return err
		}
	}
	return nil
}

// IsAsking reports whether the game has a question open.
func (r *Run) IsAsking() bool { return r.World.Inside(state.Access).QuestionCount() > 0 }

// wholeTurns is played, without a turn in which a fast player has yet to act again.
func (r *Run) wholeTurns() int {
	if r.World.Inside(state.Access).TurnIsOpen() {
		return max(0, r.played()-1)
	}
	return r.played()
}
