package app

import (
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

// An edit is seen within the first period, and taken after the second if it has not changed again.
const (
	pollPeriod   = 200 * time.Millisecond
	settlePeriod = 40 * time.Millisecond
)

// watcher decides when to look for edits to a page's files, and holds those that it has found.
type watcher struct {
	files   *content.Watcher
	due     time.Time // of the next poll
	changed []string
}

// newWatcher watches the project in dir and some more files, starting from how they are now.
func newWatcher(disk files.Disk, dir string, more []string) *watcher {
	return watching(content.Watch(disk, dir, more...))
}

func watching(files *content.Watcher) *watcher {
	return &watcher{files: files, due: time.Now().Add(pollPeriod)}
}

// canWaitFor reports whether a turn that is due at that time comes before the next poll. A poll that is overdue goes
// first, or a game that is always behind would never see an edit.
func (w *watcher) canWaitFor(turn time.Time) bool {
	return !turn.IsZero() && turn.Before(w.due) && !hasCome(w.due)
}

// poll reports whether there is an edit to take.
func (w *watcher) poll() bool {
	changed, unsettled := w.files.Poll()
	period := pollPeriod
	if unsettled {
		period = settlePeriod
	}
	w.due = time.Now().Add(period)
	w.changed = append(w.changed, changed...)
	return len(w.changed) > 0
}

// pollTwice finds an edit at once, which counts when it has stayed the same from one poll to the next.
func (w *watcher) pollTwice() bool {
	if w.poll() {
		return true
	}
	return w.poll()
}

func (w *watcher) takeChanged() []string {
	changed := w.changed
	w.changed = nil
	return changed
}
