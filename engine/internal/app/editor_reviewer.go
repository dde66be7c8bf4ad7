package app

import (
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/edit/assist"
)

const (
	// typingPause is how long the keys must rest before the text is checked, and its draft written.
	typingPause = 400 * time.Millisecond
	// longestDraftDelay is the most typing that can be lost if the program is killed outright.
	longestDraftDelay = 5 * time.Second
	// reviewPoll is how often to look whether a check has ended.
	reviewPoll = 10 * time.Millisecond
)

// reviewer checks the file on screen whenever the typing pauses. It does so in the background, so that a large
// project never holds up a key.
type reviewer struct {
	editor  *editorScreen
	due     time.Time // when to call tick, or zero
	since   time.Time // of the first key that tick has not followed, or zero
	running *review   // nil if there is none

	toldOfDrafts bool
}

// review is a check that is under way.
type review struct {
	file   *openFile
	result chan assist.Review
}

// postpone comes after each key.
func (r *reviewer) postpone() {
	now := time.Now()
	if r.since.IsZero() {
		r.since = now
	}
	r.due = now.Add(typingPause)
	if f := r.editor.file(); f.reviewed == notReviewed || now.Sub(r.since) > longestDraftDelay {
		r.due = now
	}
}

// hurry has the file on screen checked at once, even if its own text has not changed.
func (r *reviewer) hurry() {
	r.editor.file().reviewed = notReviewed
	r.due = time.Now()
}

func (r *reviewer) tick() {
	r.due, r.since = time.Time{}, time.Time{}
	if _, err := r.editor.files.keepDrafts(); err != nil && !r.toldOfDrafts {
		r.toldOfDrafts = true
		r.editor.notify("Save often, since no copy of your changes can be kept: " + fault.All(err)[0].Message())
	}
	r.collect()
	if f := r.editor.file(); r.running == nil && f.reviewed != f.Revision() && !f.isWelcome {
		r.start(f)
	}
	if r.running != nil {
		r.due = time.Now().Add(reviewPoll)
	}
}

// collect takes the result of a check that has ended.
func (r *reviewer) collect() {
	if r.running == nil {
		return
	}
	select {
	case result := <-r.running.result:
		r.running.file.setReview(result)
		r.running = nil
	default:
	}
}

func (r *reviewer) start(f *openFile) {
	others := map[string]string{}
	for _, other := range r.editor.files.unsaved() {
		others[other.Path] = other.String()
	}
	place, text := f.place, f.Text(f.All())
	result := make(chan assist.Review, 1)
	r.running = &review{f, result}
	f.reviewed = f.Revision()
	go func() { result <- place.Review(text, others) }()
}
