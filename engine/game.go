package engine

import "monsterm/engine/internal/state"

// Rules are a game's choices among the engine's own.
type Rules struct {
	NoCombat bool // every attack is refused
	Fog      bool // the player is shown only what they see
	Ticks    int  // a second, in a real-time game, where every key passes a turn; otherwise 0
}

// Rules are those of the world's game.
func (w *World) Rules() Rules { return w.rules }

// Game is a set of rules on top of the engine's own.
type Game interface {
	// Rules is asked once, before Start.
	Rules() Rules
	// Start is called once, before the first turn.
	Start(w *World) error
	// Key turns a key into the player's action. If acts is false, no turn passes.
	Key(w *World, key Key) (action Action, acts bool, err error)
	// Tick is called once a turn, after the monsters.
	Tick(w *World) error
}

// Start sets the world's game, and lets it begin. A world needs no game.
func (w *World) Start(game Game) error {
	w.setGame(game)
	defer w.explore()
	for _, m := range w.monsters {
		w.addBirthEffects(m)
	}
	if err := w.deliver(nil); err != nil {
		return err
	}
	return w.travel(w.deliver(game.Start(w)))
}

// Press hands a key to the game, and plays the turn that it asks for, if any.
// Without a game, the key does what [Key.Action] says.
func (w *World) Press(key Key) error {
	if w.Status() != Running {
		return nil
	}
	defer w.explore()
	wasAsking := len(w.run.Questions) > 0
	action, acts, err := w.decide(key)
	if err := w.travel(w.deliver(err)); err != nil {
		return err
	}
	if !acts && (wasAsking || len(w.run.Questions) > 0) {
		return nil // Not even in real time does a turn pass.
	}
	if !acts {
		action = Action{}
	}
	if !acts && w.rules.Ticks == 0 {
		return nil
	}
	return w.Step(action)
}

// decide turns a key into the player's action, by way of whatever is to get that key.
func (w *World) decide(key Key) (action Action, acts bool, err error) {
	p, isClick := key.Click()
	switch {
	case len(w.run.Questions) > 0:
		return w.answerWith(key)
	case isClick && w.ruleset != nil:
		if !w.size.Contains(p) {
			return action, false, nil
		}
		return w.ruleset.OnClick(w, p)
	case w.game != nil:
		return w.game.Key(w, key)
	}
	action, acts = key.Action()
	return action, acts, nil
}

// Status says whether the game has ended, and how.
type Status uint8

// The states of a game.
const (
	Running Status = iota
	Won
	Lost
	Stopped // It has ended with no winner, as a simulation does.
)

func (s Status) String() string { return state.Status(s).String() }

// Status says whether the game has ended, and how.
func (w *World) Status() Status { return Status(w.run.Status) }

// End wins, loses or stops the game. The first ending stands.
func (w *World) End(status Status) {
	if w.Status() == Running {
		w.run.Status = state.Status(status)
		w.run.Questions = nil
		w.emit(Event{Kind: EventEnd, Text: status.String()})
	}
}

// Score is the number that the game keeps.
func (w *World) Score() float64 { return w.run.Score }

// SetScore changes the score.
func (w *World) SetScore(score float64) { w.run.Score = score }
