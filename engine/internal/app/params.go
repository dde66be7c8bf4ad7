package app

import (
	"fmt"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// paramPanel is the panel that changes the map's parameters. Its game keeps it while it is closed.
type paramPanel struct {
	view.Sliders
	game    *gameScreen
	first   data.Table        // as the map, or the save, gives them with --set
	carried []carriedParam    // from the game that this one is a restart of
	sliders map[string]slider // by name, for those that have been made longer
	drag    *drag             // nil unless the last click was on a bar
}

// drag is the use of a slider from one press of the mouse's button. It makes one step of the history while no turn
// passes.
type drag struct {
	made *engine.World // by its last change, or nil
	turn int           // of that change
}

func (p *paramPanel) all() []session.Parameter { return session.Parameters(p.game.run.World.Param()) }

func (p *paramPanel) isOffered() bool {
	g := p.game
	return g.loaded() && !g.replaying() && g.hasTools() && len(p.all()) > 0
}

// barLabel names the panel in the key bar of a model, which has no player whose keys need the room.
func (p *paramPanel) barLabel() string {
	if p.game.loaded() && p.game.run.World.Player() == nil {
		return "Adjust"
	}
	return ""
}

func (p *paramPanel) isOpen() bool { return p.game.app.stack.has(p) }

func (p *paramPanel) close() { p.game.app.stack.remove(p) }

func (p *paramPanel) toggle() {
	if p.isOpen() {
		p.close()
		return
	}
	p.game.inspector.close()
	p.game.app.stack.pushUnder(p)
}

func (p *paramPanel) chosen() session.Parameter {
	all := p.all()
	return all[min(p.Chosen, len(all)-1)]
}

func (p *paramPanel) commands() commandTable {
	move := func(steps float64) func() { return func() { p.move(steps) } }
	choose := func(by int) func() { return func() { p.Chosen = view.Moved(p.Chosen, by, len(p.all())) } }
	return commandTable{
		{keys: keys("up", "wheel-up"), barKey: "↑↓", bar: "Choose", when: always, do: choose(-1)},
		{keys: keys("down", "wheel-down"), when: always, do: choose(1)},
		{keys: keys("left"), barKey: "←→", bar: "Change", when: always, do: move(-1)},
		{keys: keys("right"), when: always, do: move(1)},
		{keys: keys("pgup"), label: "Raise the parameter by ten steps", when: always, do: move(10)},
		{keys: keys("pgdn"), label: "Lower the parameter by ten steps", when: always, do: move(-10)},
		{keys: keys("shift-right"), label: "Raise it by a tenth of a step", when: always, do: move(0.1)},
		{keys: keys("shift-left"), label: "Lower it by a tenth of a step", when: always, do: move(-0.1)},
		{keys: keys("enter"), label: "Type the parameter's value", bar: "Type", when: always, do: p.askForValue},
		{keys: keys("delete"), label: "Put back the map's value", barKey: "Del", bar: "Reset",
			when: always, do: p.reset},
		{keys: keys("esc"), bar: "Close", when: p.game.reloader.brokenEdit == nil, do: p.close},
	}
}

// press leaves all other keys to the game, which can so be run, paused and restarted meanwhile.
func (p *paramPanel) press(event screen.Event) bool {
	switch {
	case !p.isOffered(): // A reload has turned the tools off.
		p.close()
		return false
	case p.game.reloader.brokenEdit != nil: // Its panel covers this one.
		return false
	case event.Key == "click":
		return p.click(event.X, event.Y)
	case event.Key == "drag" && p.drag != nil:
		p.dragTo(event.X)
		return true
	}
	p.drag = nil
	return p.commands().run(event.Key)
}

func (p *paramPanel) keyBar() []view.Hint {
	if p.game.reloader.brokenEdit != nil {
		return p.game.keyBar()
	}
	hints := p.commands().keyBar()
	for _, c := range p.game.commands().named("run") {
		if p.game.pace.running() {
			c.bar = "Pause"
		}
		hints = append(hints, c.hint())
	}
	return hints
}

// addTo puts the panel beside the graph, if that is shown.
func (p *paramPanel) addTo(scene *view.Scene) {
	if !p.isOffered() {
		return
	}
	p.Rows = nil
	for _, now := range p.all() {
		row := view.Slider{Name: now.Name, Value: now.Text(), Changed: now.Text() != p.firstOf(now).Text()}
		if now.Value.Kind() == data.KindNumber {
			s := p.sliderOf(now)
			row.Low, row.High, row.Share = numberText(s.low), numberText(s.high), s.share(now.Value.Number())
		}
		p.Rows = append(p.Rows, row)
	}
	if graph, isShown := scene.Panel.(view.Graph); isShown {
		scene.Panel = view.Pair{Left: &p.Sliders, Right: graph}
	} else {
		scene.Panel = &p.Sliders
	}
}

func numberText(n float64) string { return session.Parameter{Value: data.Number(n)}.Text() }

// firstOf is a parameter as the map gives it.
func (p *paramPanel) firstOf(now session.Parameter) session.Parameter {
	if first, found := session.FindParameter(p.first, now.Name); found {
		return first
	}
	return now
}

// sliderOf keeps the length that a slider has once had, so that the knob does not jump while it is dragged.
func (p *paramPanel) sliderOf(now session.Parameter) slider {
	s, known := p.sliders[now.Name]
	if !known {
		s = sliderFor(p.firstOf(now).Value.Number())
	}
	if longer := s.reaching(now.Value.Number()); longer != s {
		s = longer
		p.sliders[now.Name] = s
	}
	return s
}

func (p *paramPanel) move(steps float64) {
	switch now := p.chosen(); now.Value.Kind() {
	case data.KindNumber:
		p.set(data.Number(p.sliderOf(now).moved(now.Value.Number(), steps)))
	case data.KindBool:
		p.set(data.Bool(!now.Value.Bool()))
	default:
		p.game.app.notify("Press Enter to type a new value.")
	}
}

func (p *paramPanel) reset() {
	now := p.chosen()
	p.set(p.firstOf(now).Value)
	delete(p.sliders, now.Name)
}

func (p *paramPanel) askForValue() {
	now := p.chosen()
	if now.Value.Kind() == data.KindBool {
		p.move(1)
		return
	}
	question := fmt.Sprintf("What is %s to be? The map has %s.", now.Name, p.firstOf(now).Text())
	openPrompt(p.game.app, "Parameter", question, now.Text(), func(typed string) {
		changed, err := session.ReadParameter(p.game.run.World.Param(), now.Name, typed)
		if err != nil {
			p.refuse(err)
			return
		}
		p.pressKey(changed.Key())
	})
}

func (p *paramPanel) click(x, y int) (used bool) {
	row, onBar, found := p.At(x, y)
	p.drag = nil
	if !found {
		return false
	}
	wasChosen := p.Chosen == row
	p.Chosen = row
	switch kind := p.chosen().Value.Kind(); {
	case kind == data.KindNumber && onBar:
		p.drag = &drag{}
		p.dragTo(x)
	case kind == data.KindBool || wasChosen:
		p.askForValue()
	}
	return true
}

func (p *paramPanel) dragTo(x int) {
	run, now := p.game.run, p.chosen()
	value := p.sliderOf(now).at(p.ShareAt(x))
	if value == now.Value.Number() {
		return
	}
	if first, present, _ := run.Span(); p.drag.made == run.World && p.drag.turn == run.World.Turn() && present > first {
		if err := run.GoTo(present - 1); err != nil {
			p.refuse(err)
			return
		}
	}
	before := run.World
	p.set(data.Number(value))
	if p.drag != nil && run.World != before {
		*p.drag = drag{run.World, run.World.Turn()}
	}
}

func (p *paramPanel) set(value data.Value) {
	p.pressKey(session.Parameter{Name: p.chosen().Name, Value: value}.Key())
}

// pressKey plays a change. The game may have ended, since a restart keeps the new value.
func (p *paramPanel) pressKey(key engine.Key) {
	g := p.game
	if !g.loaded() || g.replaying() || !g.hasTools() {
		g.app.notify("The parameters cannot be changed in this game.")
		return
	}
	g.history.stopRetrying()
	if _, err := g.run.Press(key); err != nil {
		p.refuse(err)
	}
	g.pace.useTicks(g.run.World.Rules().Ticks)
}

// refuse says why nothing has changed. The game goes on.
func (p *paramPanel) refuse(err error) {
	p.drag = nil
	e := fault.All(err)[0]
	words := fmt.Sprintf("Not changed: %v: %s", e.Place, e.Message())
	p.game.app.notify(words)
}

// list is line mode's stand-in for the panel.
func (p *paramPanel) list() {
	var lines strings.Builder
	for _, now := range p.all() {
		fmt.Fprintln(&lines, now.Key())
	}
	openDialog(p.game.app, "Parameters", lines.String()+"To change one, type its line with the new value.")
}
