package buffer

import "slices"

// change puts some lines in the place of a range. The last of them has no end.
type change struct {
	where Range
	lines []line
}

// step is what one undo or redo does: it makes the changes, from the last to the first, and goes back to a state.
type step struct {
	changes []change
	caret   caret
	state   int
}

// typingRun is a sort of edit of which several in a row are undone together.
type typingRun uint8

const (
	notTyping typingRun = iota
	typingWord
	typingOther
	erasing
)

type history struct {
	undos, redos []step
	state        int       // see State
	lastState    int       // the highest so far
	run          typingRun // that the last of the undos can still be added to
	depth        int       // how many calls of Together are under way
	joins        bool      // The next change is added to the last of the undos.
}

// State names the present text. It is the same again after an undo or a redo that leads back to it.
func (b *Buffer) State() int { return b.state }

// Together makes all the changes of a function one step of undo.
func (b *Buffer) Together(edit func()) { b.inRun(notTyping, edit) }

// inRun is Together for an edit that goes on with the last step, if that is of the same run. What follows a word
// is undone with that word.
func (b *Buffer) inRun(run typingRun, edit func()) {
	if b.depth == 0 {
		b.joins = run != notTyping && (run == b.run || run == typingOther && b.run == typingWord)
	}
	b.depth++
	edit()
	b.depth--
	if b.depth == 0 && b.joins {
		b.run = run
	}
}

// record makes a change, and returns the place after the new text. It must be called within inRun.
func (b *Buffer) record(c change) Pos {
	if !b.joins {
		b.undos = append(b.undos, step{caret: b.caret, state: b.state})
		b.joins = true
	}
	inverse := b.splice(c)
	last := &b.undos[len(b.undos)-1]
	last.changes = append(last.changes, inverse)
	b.redos = nil
	b.lastState++
	b.state = b.lastState
	return inverse.where.To
}

// EndStep makes the next edit a step of its own, so that undo can stop at the text as it is now.
func (b *Buffer) EndStep() { b.run = notTyping }

// Undo takes back the last step, and reports whether there was one.
func (b *Buffer) Undo() bool { return b.replay(&b.undos, &b.redos) }

// Redo makes the last step that was undone again, and reports whether there was one.
func (b *Buffer) Redo() bool { return b.replay(&b.redos, &b.undos) }

// replay takes a step from one stack, makes it, and puts its inverse on the other.
func (b *Buffer) replay(from, to *[]step) bool {
	if len(*from) == 0 {
		return false
	}
	s := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	inverse := step{caret: b.caret, state: b.state}
	for _, c := range slices.Backward(s.changes) {
		inverse.changes = append(inverse.changes, b.splice(c))
	}
	*to = append(*to, inverse)
	b.state = s.state
	b.MoveTo(s.caret.anchor, false)
	b.MoveTo(s.caret.cursor, true)
	return true
}
