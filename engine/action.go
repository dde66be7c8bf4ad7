package engine

import "fmt"

// verb is what an action does.
type verb uint8

const (
	verbNone verb = iota
	verbWait
	verbStep
)

var verbNames = [...]string{verbNone: "", verbWait: "wait", verbStep: "step"}

// Action is what a mind or a key proposes. The zero Action waits.
type Action struct {
	verb verb
	by   Point  // a step's move
	note string // why a wait waits
}

// Wait does nothing. The note, which may be empty, is remembered in the monster's Last.
func Wait(note string) Action { return Action{verb: verbWait, note: note} }

// Step moves to a neighbouring cell; dx and dy are each -1, 0 or 1. Step(0, 0) waits.
func Step(dx, dy int) Action {
	if dx == 0 && dy == 0 {
		return Wait("")
	}
	return Action{verb: verbStep, by: Point{X: dx, Y: dy}}
}

// Move is a step's dx and dy. For any other action it is (0,0).
func (a Action) Move() Point {
	if a.verb != verbStep {
		return Point{}
	}
	return a.by
}

// String spells the action as a script would: "step(1, 0)".
func (a Action) String() string {
	if a.verb == verbStep {
		return fmt.Sprintf("step(%d, %d)", a.by.X, a.by.Y)
	}
	return "wait()"
}

// Outcome is how an action went.
type Outcome struct {
	why  Reason
	verb verb
}

// Action names what was tried, such as "step". It is empty before the first action.
func (o Outcome) Action() string { return verbNames[o.verb] }

// OK reports whether the action was carried out.
func (o Outcome) OK() bool { return !o.why.Refused() }

// Reason is why the action was refused, or the note of a wait.
func (o Outcome) Reason() string { return o.why.Error() }
