package app

import (
	"cmp"

	"monsterm/engine/internal/base/fault"
)

// edit opens the script that is most likely meant: one with a fault, or else the chosen monster's, or else the game's.
func (a *App) edit() {
	place, err := a.scriptToEdit()
	if err == nil {
		err = a.screen.Edit(place)
	}
	if err != nil {
		a.complain("The editor did not open", err)
	}
	a.pollNow()
	if a.dialog == nil && !loaded(a) {
		a.fail(a.failure)
	}
}

func (a *App) scriptToEdit() (fault.Place, error) {
	g := a.game
	var place fault.Place
	if err := cmp.Or(g.files.broken, a.failure); err != nil {
		place = fault.All(err)[0].Place
	}
	if a.options.Disk.IsFile(place.File) {
		return place, nil
	} else if g.run == nil {
		return place, fault.Errorf("the fault is in no file of the project")
	}
	if id := g.likeliest(); place.File == "" && id != 0 {
		if place = g.run.MindOf(id); len(g.run.Why(id, 1)) > 0 {
			place = cmp.Or(g.run.Why(id, 1)[0].Place, place)
		}
	}
	return g.run.Editable(place)
}
