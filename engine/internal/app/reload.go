package app

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// An edit is seen within the first period, and taken after the second if it has not changed again.
const (
	pollPeriod   = 200 * time.Millisecond
	settlePeriod = 40 * time.Millisecond
)

// watching looks for edits to a game's files.
type watching struct {
	watcher *content.Watcher // nil for a game that has no files
	maps    []string
	due     time.Time
	changed []string
	broken  error // the edit that could not be taken
}

// watch starts from the files as they are now.
func (g *game) watch() {
	dir, loose, maps := session.Sources(g.options, g.run)
	if g.files = (watching{}); dir != "" {
		g.files.start(g.options.Disk, dir, append(loose, maps...))
	}
	g.files.maps = maps
}

func (w *watching) start(disk files.Disk, dir string, loose []string) {
	*w = watching{watcher: content.Watch(disk, dir, loose...), due: time.Now().Add(pollPeriod)}
}

// watched is the files of whatever is on screen, or nil.
func (a *App) watched() *watching {
	switch {
	case a.game != nil && a.game.files.watcher != nil:
		return &a.game.files
	case inLesson(a):
		return &a.lesson.files
	}
	return nil
}

// poll reports whether there is an edit to take.
func (w *watching) poll() bool {
	if w.watcher == nil {
		return false
	}
	changed, unsettled := w.watcher.Poll()
	if w.due = time.Now().Add(pollPeriod); unsettled {
		w.due = time.Now().Add(settlePeriod)
	}
	w.changed = append(w.changed, changed...)
	return len(w.changed) > 0
}

// pollNow is for when there is no clock, or when the editor is known to have finished.
func (a *App) pollNow() {
	for range 2 { // a change counts once it has stayed the same for a poll
		if a.game != nil && a.game.files.poll() {
			a.takeEdits()
			return
		}
	}
}

func (a *App) takeEdits() {
	if inLesson(a) {
		a.recheck()
		return
	}
	g := a.game
	changed := g.files.changed
	if g.files.changed = nil; !loaded(a) {
		a.dialog = nil
		a.restart(g.seed)
		return
	}
	scripts := slices.DeleteFunc(slices.Clone(changed), func(name string) bool { return slices.Contains(g.files.maps, name) })
	if len(scripts) > 0 {
		a.reload(scripts)
	}
	if len(scripts) == len(changed) {
		return
	} else if a.plain() || a.dialog != nil && a.dialog.answer != nil {
		a.notify("The map has changed. Restart to play the new one.")
		return
	}
	a.open("The map has changed", "The game in progress still has the old one.", commandNamed("restart"), closing("Go on with the old map"))
}

func (a *App) reload(changed []string) {
	g := a.game
	if g.files.broken = g.run.Reload(); g.files.broken != nil {
		if a.options.Report != nil {
			a.options.Report(g.files.broken)
		}
		return
	}
	aside := ""
	for i, name := range changed {
		if g.run.StartsIn(name) {
			aside = " Its start runs when you restart."
		}
		changed[i] = filepath.Base(name)
	}
	if a.dialog != nil && a.dialog.failure {
		a.dialog = nil
	}
	a.failure = nil
	a.notify("Reloaded " + strings.Join(changed, ", ") + "." + aside)
}

func (w *watching) panel() view.Panel {
	return view.Note{Title: "This edit has a fault, so the old code still runs", Text: fault.All(w.broken)[0].Error()}
}
