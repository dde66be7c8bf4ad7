package app

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// How many decisions the panel shows, and the full report.
const (
	panelDecisions  = 3
	reportDecisions = 8
)

// inspector is the panel about one monster, or the table of them all. Its game keeps it while it is closed, so that
// it opens again on the same monster.
type inspector struct {
	game    *gameScreen
	id      int                // of the chosen monster, or 0
	table   *view.MonsterTable // is shown in place of the one monster, unless it is nil
	overlay view.Overlay
}

func (in *inspector) commands() commandTable {
	return commandTable{
		{name: "close", keys: keys("esc"), bar: "Close", // The panel of a broken edit covers it, and closes first.
			when: in.game.reloader.brokenEdit == nil, do: in.close},
		{name: "next", keys: keys("tab"), label: "Inspect the next monster", bar: "Next",
			when: always, do: func() { in.chooseBy(1) }},
		{name: "previous", keys: keys("shift-tab"), label: "Inspect the one before",
			when: always, do: func() { in.chooseBy(-1) }},
		{name: "more", keys: keys("enter"), label: "All about this monster", bar: "More",
			when: always, do: in.showMore},
		{name: "overlay", keys: keys("V"), label: "Overlay: path, sight, distance, scent", bar: "Overlay",
			when: always, do: in.nextOverlay},
	}
}

func (in *inspector) press(event screen.Event) bool {
	if in.table != nil && in.pressInTable(event) {
		return true
	}
	c, ok := in.commands().forKey(event.Key)
	if !ok {
		return false
	}
	in.game.history.stopRetrying()
	// As with any shortcut, a game that needs the letter gets it first. Enter is always the inspector's.
	if event.Key == "enter" || !in.game.offerKey(event.Key) {
		c.do()
	}
	return true
}

func (in *inspector) pressInTable(event screen.Event) bool {
	if by := listMoves[event.Key]; by != 0 {
		in.chooseBy(by)
		return true
	}
	if m := in.table.At(event.X, event.Y); m != nil && event.Key == "click" {
		in.open(m.ID())
		return true
	}
	return false
}

func (in *inspector) keyBar() []view.Hint {
	if in.game.reloader.brokenEdit != nil {
		return in.game.keyBar()
	}
	table := in.game.app.stack.commands()
	return table.named("next", "more", "overlay", "undo", "back", "edit", "retry", "close").fullKeyBar()
}

func (in *inspector) addTo(scene *view.Scene) {
	scene.Chosen = new(in.view(panelDecisions))
	scene.Panel = scene.Chosen
	if in.table != nil {
		in.table.World = scene.World
		in.table.Chosen = in.id
		scene.Panel = in.table
	}
}

func (in *inspector) view(decisions int) view.Inspector {
	run := in.game.run
	made := run.Why(in.id, decisions)
	return view.Inspector{World: run.World, ID: in.id, Decisions: made, Stopped: run.WhyStopped(), Overlay: in.overlay}
}

func (in *inspector) isOpen() bool { return in.game.app.stack.has(in) }

// open shows one monster. A real-time game pauses, since it cannot be played meanwhile.
func (in *inspector) open(id int) {
	g := in.game
	in.id = id
	in.table = nil
	g.params.close()
	if !in.isOpen() {
		g.app.stack.pushUnder(in)
	}
	if g.pace.realTime {
		g.pause()
	}
	g.camera.Follow()
}

func (in *inspector) close() { in.game.app.stack.remove(in) }

func (in *inspector) toggle() {
	switch id := in.defaultMonster(); {
	case in.isOpen() && in.table == nil:
		in.close()
	case id == 0:
		in.game.app.notify("There is no monster to inspect.")
	default:
		in.open(id)
	}
}

func (in *inspector) toggleTable() {
	if in.isOpen() && in.table != nil {
		in.close()
		return
	}
	in.open(in.defaultMonster())
	in.table = &view.MonsterTable{}
}

// defaultMonster is the id of the last one chosen if it lives, or else of the nearest to the player, or else 0.
func (in *inspector) defaultMonster() (id int) {
	w := in.game.run.World
	if w.Monster(in.id) != nil {
		return in.id
	}
	nearest, size := 0, w.Inside(state.Access).Size()
	for m := range w.Monsters() {
		if w.Player() == nil {
			return m.ID()
		}
		if distance := size.Distance(m.Pos(), w.Player().Pos()); id == 0 || distance < nearest {
			id, nearest = m.ID(), distance
		}
	}
	return id
}

// showMore goes from the table to its chosen monster, and from there to the full report.
func (in *inspector) showMore() {
	switch {
	case in.id == 0: // The table is empty.
	case in.table != nil:
		in.table = nil
	default:
		in.showReport()
	}
}

func (in *inspector) showReport() {
	title, report := in.view(reportDecisions).Report()
	openDialog(in.game.app, title, report)
}

// chooseBy moves the choice through the monsters, in order of id.
func (in *inspector) chooseBy(by int) {
	all := slices.Collect(in.game.run.World.Monsters())
	if len(all) == 0 {
		return
	}
	at, found := slices.BinarySearchFunc(all, in.id, func(m *engine.Monster, id int) int { return m.ID() - id })
	if !found && by > 0 {
		at-- // The chosen one has died, so the search has already moved on by one.
	}
	in.id = all[view.Moved(at, by, len(all))].ID()
	in.game.camera.Follow()
}
