// Package why holds a monster's reasons: what it asked, what it tried, and what came of it.
// Scripts fill these in, and views show them. It must know neither Lua nor a screen.
package why

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
)

// Call is one question or tactic of a mind, and its answer.
type Call struct {
	fault.Place
	Text, Result string
}

// Thought is one call of think.
type Thought struct {
	Calls   []Call
	Omitted int         // calls that were dropped from the middle
	Place   fault.Place // where the action came from, or else where think ended
	Idle    bool        // think returned nothing
	Failed  bool        // think ended in an error
	Marks   []canvas.Cell
	Goal    engine.Point // the target of its latest tactic, or the zero Point
	Quarry  string       // the race whose scent it followed, or ""
}

// keptCalls is how many of the first calls are kept, and how many of the last.
const keptCalls = 12

// Add notes a call. Once there are too many, those in the middle are dropped.
func (t *Thought) Add(c Call) {
	t.Calls = append(t.Calls, c)
	if len(t.Calls) > 2*keptCalls {
		t.Calls = slices.Delete(t.Calls, keptCalls, keptCalls+1)
		t.Omitted++
	}
}

// Then adds a later thought about the same action, as when an effect's think is followed by the mind's.
func (t *Thought) Then(later Thought) {
	earlier := *t
	if later.Place.Line != 0 {
		*t = later
	}
	t.Calls = earlier.Calls
	t.Marks = slices.Concat(earlier.Marks, later.Marks)
	t.Omitted = earlier.Omitted + later.Omitted
	for _, call := range later.Calls {
		t.Add(call)
	}
}

// Decision is one action of one monster.
type Decision struct {
	Thought
	Who     string // as in "wolf #12"
	Turn    int
	From    engine.Point
	Action  string
	Refusal string
	Effects []string // the messages of what the action did
	Error   string   // in place of an action
	Source  string   // the whole text of the script that Place is in
	Stuck   string   // how the monster was stuck afterwards, or ""
}

// Describe puts an action in words: "step (+1,0)", "attack bat #3".
func Describe(w *engine.World, a engine.Action) string {
	signed := func(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "+0", "0", 1) }
	id, cell := a.Target()
	switch by := a.Move(); {
	case by != engine.Point{}:
		return fmt.Sprintf("step (%s,%s)", signed(by.X), signed(by.Y))
	case w.Monster(id) != nil:
		return fmt.Sprint(a.Name(), " ", w.Monster(id))
	case w.Item(id) != nil:
		return fmt.Sprint(a.Name(), " ", w.Item(id))
	case cell != engine.Point{}:
		return fmt.Sprint(a.Name(), " ", cell)
	case a.Note() != "":
		return a.Name() + ": " + a.Note()
	}
	return a.Name()
}

// Heading is the decision's first line.
func (d Decision) Heading() string {
	if d.Stuck != "" {
		return fmt.Sprintf("%s, turn %d (%s)", d.Who, d.Turn, d.Stuck)
	}
	return fmt.Sprintf("%s, turn %d", d.Who, d.Turn)
}

// Outcome is the decision's last line.
func (d Decision) Outcome() string {
	switch {
	case d.Error != "":
		return "error: " + d.Error
	case d.Refusal != "":
		return "refused: " + d.Refusal
	case d.Idle && d.Action == "wait":
		return "did: nothing, since think returned no action"
	}
	return "did: " + strings.Join(append([]string{d.Action}, d.Effects...), "; ")
}

// Lines are the heading, each call, and the outcome.
func (d Decision) Lines() []string {
	const widestText = 26 // A longer call pushes its own result to the right, and not the whole column.
	places := make([]string, len(d.Calls))
	var placeWidth, textWidth int
	for i, c := range d.Calls {
		places[i] = fmt.Sprintf("%s:%d", filepath.Base(c.File), c.Line)
		placeWidth = max(placeWidth, utf8.RuneCountInString(places[i]))
		textWidth = max(textWidth, min(utf8.RuneCountInString(c.Text), widestText))
	}
	lines := []string{d.Heading()}
	for i, c := range d.Calls {
		if i == keptCalls && d.Omitted > 0 {
			lines = append(lines, fmt.Sprintf("  ...and %d more", d.Omitted))
		}
		lines = append(lines, fmt.Sprintf("  %-*s  %-*s  %s", placeWidth, places[i], textWidth, c.Text, c.Result))
	}
	return append(lines, "  "+d.Outcome())
}
