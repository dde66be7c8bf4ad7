package app

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
)

const mapChangedNotice = "The map has changed. Restart to play the new one."

// watchFiles starts from the files as they are now.
func (g *gameScreen) watchFiles() {
	dir, loose, maps := session.Sources(g.options, g.run)
	g.mapFiles = maps
	g.brokenEdit = nil
	g.files = nil
	if dir != "" {
		g.files = newWatcher(g.options.Disk, dir, append(loose, maps...))
	}
}

func (g *gameScreen) watched() *watcher { return g.files }

// lookForEdits takes any edits now, without waiting for the watcher's next poll.
func (g *gameScreen) lookForEdits() {
	if g.files != nil && g.files.pollTwice() {
		g.takeEdits()
	}
}

func (g *gameScreen) takeEdits() {
	changed := g.files.takeChanged()
	if !g.loaded() {
		g.restart(g.seed)
		return
	}
	isMap := func(name string) bool { return slices.Contains(g.mapFiles, name) }
	if scripts := slices.DeleteFunc(slices.Clone(changed), isMap); len(scripts) > 0 {
		g.reload(scripts)
	}
	if slices.ContainsFunc(changed, isMap) {
		g.app.driver.showMapChanged(g)
	}
}

// reload puts edited scripts and kinds into the game in progress. If they have a fault, the old ones stay.
func (g *gameScreen) reload(changed []string) {
	g.brokenEdit = g.run.Reload()
	if g.brokenEdit != nil {
		g.app.driver.showBrokenEdit(g.brokenEdit)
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

// edit opens a script in the user's editor, and takes what they have saved.
func (g *gameScreen) edit() {
	place, err := g.scriptToEdit()
	if err == nil {
		err = g.app.display.Edit(place)
	}
	if err != nil {
		g.showError("The editor did not open", err)
	}
	g.lookForEdits()
	if !g.loaded() && g.app.stack.top() == layer(g) {
		g.fail(g.failure) // Nothing was changed, so the error comes back.
	}
}

// scriptToEdit is the one that is most likely meant: one with a fault, or else the chosen monster's, or else the
// game's. A built-in script is first copied into the project.
func (g *gameScreen) scriptToEdit() (fault.Place, error) {
	var place fault.Place
	if err := cmp.Or(g.brokenEdit, g.failure); err != nil {
		place = fault.All(err)[0].Place
	}
	if g.options.Disk.IsFile(place.File) {
		return place, nil
	}
	if !g.loaded() {
		return place, fault.Errorf("the fault is in no file of the project")
	}
	if id := g.inspector.defaultMonster(); place.File == "" && id != 0 {
		place = g.run.MindOf(id)
		if latest := g.run.Why(id, 1); len(latest) > 0 {
			place = cmp.Or(latest[0].Place, place)
		}
	}
	return g.run.Editable(place)
}
