package app

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
)

const mapChangedNotice = "The map has changed. Restart to play the new one."

// reloader brings the user's edits into a game in progress.
type reloader struct {
	game       *gameScreen
	files      *watcher // nil for a game that has no files
	mapFiles   []string // those of the files that only a restart can take
	brokenEdit error    // why the last edit could not be taken, or nil
	hasOldMap  bool     // The map's file has changed since the game began.
}

// watchFiles starts from the files as they are now.
func (r *reloader) watchFiles() {
	g := r.game
	dir, loose, maps := session.Sources(g.options, g.run)
	r.mapFiles = maps
	r.brokenEdit = nil
	r.files = nil
	if dir != "" || cmp.Or(loose...) != "" {
		r.files = newWatcher(g.options.Disk, dir, append(loose, maps...))
	}
}

// mayUseMap reports whether the game is played on a map's file, or has areas that may be.
func (r *reloader) mayUseMap(path string) bool {
	disk := r.game.options.Disk
	if slices.ContainsFunc(r.mapFiles, func(file string) bool { return disk.SameFile(file, path) }) {
		return true
	}
	if r.game.loaded() {
		for _, script := range r.game.run.Project.Scripts() {
			if content.MayNameMaps(script.Text) {
				return true
			}
		}
	}
	return false
}

// lookForEdits takes any edits now, without waiting for the watcher's next poll.
func (r *reloader) lookForEdits() {
	if r.files != nil && r.files.pollTwice() {
		r.takeEdits()
	}
}

func (r *reloader) takeEdits() {
	g := r.game
	changed := r.files.takeChanged()
	if !g.loaded() {
		g.restart(g.seed)
		return
	}
	isMap := func(name string) bool { return slices.Contains(r.mapFiles, name) }
	if scripts := slices.DeleteFunc(slices.Clone(changed), isMap); len(scripts) > 0 {
		r.reload(scripts)
	}
	if slices.ContainsFunc(changed, isMap) {
		r.hasOldMap = true
		g.app.driver.showMapChanged(g)
	}
}

// reload puts edited scripts and kinds into the game in progress. If they have a fault, the old ones stay.
func (r *reloader) reload(changed []string) {
	g := r.game
	r.brokenEdit = g.run.Reload()
	if r.brokenEdit != nil {
		g.app.driver.showBrokenEdit(r.brokenEdit)
		return
	}
	g.failure = nil
	g.app.stack.remove(g.errorPopup)
	var names []string
	for _, path := range changed {
		names = append(names, filepath.Base(path))
	}
	notice := "Reloaded " + strings.Join(names, ", ") + "."
	if slices.ContainsFunc(changed, g.run.StartsIn) {
		notice += " Its start runs when you restart."
	}
	g.app.notify(notice)
}

// edit opens a script in an editor, and takes what is saved there.
func (r *reloader) edit() {
	g := r.game
	isOver := true
	place, err := r.scriptToEdit()
	if err == nil {
		isOver, err = g.app.edit(place)
	}
	switch failure := cmp.Or(r.brokenEdit, g.failure); {
	case err != nil:
		g.showError("The editor did not open", err)
	case isOver:
		g.resume()
	case failure != nil:
		g.app.editor.file().markFault(fault.All(failure)[0])
	}
}

// scriptToEdit is the one that is most likely meant: one with a fault, or else the chosen monster's, or else the
// game's. A built-in script is first copied into the project.
func (r *reloader) scriptToEdit() (fault.Place, error) {
	g := r.game
	var place fault.Place
	if err := cmp.Or(r.brokenEdit, g.failure); err != nil {
		place = fault.All(err)[0].Place
	}
	inExample := g.loaded() && g.run.Project.Example != "" // A file of the user's may have the same path.
	if g.options.Disk.IsFile(place.File) && !inExample {
		return place, nil
	}
	if !g.loaded() {
		return place, fault.Errorf("the fault is in no file of the project")
	}
	if id := g.inspector.defaultMonster(); place.File == "" && id != 0 {
		place = fault.Place{File: g.run.MindOf(id).File}
		if latest := g.run.Why(id, 1); len(latest) > 0 {
			place = cmp.Or(latest[0].Place, place)
		}
	}
	return g.run.Editable(place)
}
