package api

import (
	"math"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

// whoParam is what actions and effects call their monster, so reviews know the name.
const whoParam = "who"

// CostGlobal is the global in which an action gives its cost.
const CostGlobal = "cost"

var (
	actionParams = []Param{MonsterArg.named(whoParam).Param, ActionArgs.named(restName).Param}
	effectParams = []Param{MonsterArg.named(whoParam).Param, EffectDataArg.named("data").Param}
)

// The callbacks of actions and effects.
var (
	Check = &Callback{
		Name: "check", Only: Action, OtherNames: []string{"can", "allowed"},
		Signature: Signature{actionParams, newType("boolean", "string?")},
		Doc: "Returns `true` if `who` can take the action now, or else `false` and the reason. " +
			"It may be left out. It can change nothing, and draws no random number.",
	}
	Perform = &Callback{
		Name: "perform", Only: Action, OtherNames: []string{"run", "execute", "apply"},
		Signature: Signature{actionParams, nil},
		Doc: "Carries the action out, in `who`'s own move, after `check` has passed again. " +
			"The global `cost` is the energy that it takes: 100, or from 1 to 10,000.",
	}
	EffectStart = &Callback{
		Name: "start", Only: Effect, OtherNames: []string{"begin", "apply", "on_start"},
		Signature: Signature{effectParams, nil},
		Doc:       "Runs at once when the effect is added.",
	}
	EffectTick = &Callback{
		Name: "tick", Only: Effect, OtherNames: []string{"update", "on_tick"},
		Signature: Signature{effectParams, nil},
		Doc:       "Runs once in each turn that begins after that, after the monsters and before the game's `tick`.",
	}
	EffectFinish = &Callback{
		Name: "finish", Only: Effect, OtherNames: []string{"stop", "expire", "on_end", "on_finish"},
		Signature: Signature{effectParams, nil},
		Doc:       "Runs after the last tick, or on `remove_effect`; but not when the bearer dies.",
	}
	EffectThink = &Callback{
		Name: "think", Only: Effect, Signature: Signature{effectParams, ChoiceResult},
		Doc: "May return an action, which is taken in place of the mind's or the key's.",
	}
)

// The callbacks that are fields of game, so that they cannot clash with a function of the user's.
var (
	ResolveAttack = &Callback{Name: "game.resolve_attack", Only: Game}
	OnAnswer      = &Callback{Name: "game.on_answer", Only: Game}
	OnClick       = &Callback{Name: "game.on_click", Only: Game}
	StatusLine    = &Callback{Name: "game.status_line", Only: Game}
	OnEnter       = &Callback{Name: "game.on_enter", Only: Game}
	Narrate       = &Callback{Name: "game.narrate", Only: Game}
)

// FieldCallbacks are all those.
var FieldCallbacks = []*Callback{ResolveAttack, OnAnswer, OnClick, StatusLine, OnEnter, Narrate}

func callbackFields() []*Field {
	return []*Field{
		callbackField(OnAnswer, "(fun(name: string, answer: any): Action?)?",
			"Gets the answer to `ask`: the number of a choice, a cell, or nil for Esc. "+
				"It returns the player's action, as `key` does."),
		callbackField(OnClick, "(fun(cell: Cell): Action?)?",
			"Gets a click on the map, and returns the player's action, as `key` does. "+
				"If it does nothing, the player walks there."),
		callbackField(StatusLine, "(fun(): string?)?",
			"Returns the status line's text, or nothing for the usual. Like `draw`, it can change nothing."),
		callbackField(OnEnter, "(fun(name: string, first: boolean))?",
			"Runs in an area that `enter` leads to, before the player is placed. "+
				"On a first visit it draws from the area's own stream."),
		callbackField(ResolveAttack, "(fun(attacker: Monster, victim: Monster): integer?)?",
			"Replaces the d20 and the armour: it returns the damage, or nothing for a miss, and draws from combat's "+
				"stream. The victim may also be an item, "+
				"or a cell with its terrain's `name`, `hp`, `defence` and `armour`."),
		callbackField(Narrate, "(fun(event: Event): string|false|nil, integer|string|nil)?",
			"Words each event in view but a message. It returns a text and a colour, `false` for silence, "+
				"or nothing for the usual. Its random numbers come from a stream of its own."),
	}
}

func callbackField(callback *Callback, luaLS, doc string) *Field {
	name := strings.TrimPrefix(callback.Name, "game.")
	out := Output[Closure]{newType(luaLS), Results.Closure}
	field := globalField(name, out, doc+setAtTopLevel, func(c *Context) Closure { return c.GameCallbacks[callback] })
	return field.assignedBy(func(c *Context, _ *Thing, value Value) {
		c.needGameTopLevel(name)
		closure := value.Closure()
		if closure == nil && !value.IsNil() {
			panic(fault.Errorf("%s must be a function, not %s", callback.Name, value.Describe()).
				Fix("Write: function %s(...) ... end", callback.Name))
		}
		if c.GameCallbacks == nil {
			c.GameCallbacks = map[*Callback]Closure{}
		}
		c.GameCallbacks[callback] = closure
		c.Settings.Answers = c.GameCallbacks[OnAnswer] != nil
		if closure != nil {
			closure.Keep()
		}
	})
}

// WriteAttack hands over the arguments of ResolveAttack.
func WriteAttack(results Results, w *engine.World, attack engine.Event) {
	writeActor(results, &attack)
	t := attack.Terrain
	if t == nil {
		writeObject(results, &attack)
		return
	}
	results.Data(data.Nested(record(map[string]data.Value{
		"x": whole(attack.Pos.X), "y": whole(attack.Pos.Y), "name": data.String(t.Name),
		"hp": whole(w.TerrainHP(attack.Pos)), "defence": whole(t.Defence), "armour": whole(t.Armour),
		"traits": data.Nested(data.Table{}),
	})))
}

// ReadDamage reads what ResolveAttack returned. Less than no damage is none.
func ReadDamage(result Value) (damage int, hits bool) {
	value := result.Scalar()
	switch {
	case result.IsNil() || value == data.Bool(false):
		return 0, false
	case !isWholeBetween(value, math.Inf(-1), math.Inf(1)):
		panic(fault.Errorf("%s must return a whole number, or nothing for a miss, but it returned %s",
			ResolveAttack.Name, result.Describe()).Fix("Return the damage; math.floor rounds down."))
	}
	return int(max(0, min(value.Number(), state.MostPoints))), true
}

// ReadNarration reads what Narrate returned.
func ReadNarration(c *Context, words, color Value) state.Narration {
	switch value := words.Scalar(); {
	case words.IsNil():
		return state.Narration{}
	case value == data.Bool(false) || value == data.String(""):
		return state.Narration{Silent: true}
	case value.Kind() != data.KindString:
		panic(fault.Errorf("%s must return a text, false or nothing, but it returned %s",
			Narrate.Name, words.Describe()).Fix(`For example: return "Splat!", "red"`))
	}
	narration := state.Narration{Text: Sanitize(words.Scalar().Text())}
	c.Charge(10 + len(narration.Text))
	if !color.IsNil() {
		narration.Color = engine.Color(statValue(c, state.Color, color).Number()).String()
	}
	return narration
}

// ReadStatusLine reads what StatusLine returned. It is nil for the usual line.
func ReadStatusLine(result Value) *string {
	if result.IsNil() {
		return nil
	}
	if result.Scalar().Kind() != data.KindString {
		panic(fault.Errorf("%s must return a text, but it returned %s", StatusLine.Name, result.Describe()).
			Fix(`For example: return "HP " .. player.hp`))
	}
	return new(oneLine(result.Scalar().Text()))
}

// ReadRefusal reads what Check returned. It is "" if the action is allowed.
func ReadRefusal(allowed, reason Value) string {
	const longest = 100 // Every monster keeps its latest reason.
	verdict := allowed.Scalar()
	switch words := reason.Scalar().Text(); {
	case verdict.Kind() == data.KindString:
		panic(fault.Errorf("check must return true, or false and a reason, but it returned %s", allowed.Describe()).
			Fix("To refuse: return false, %q", text.Shorten(verdict.Text(), 30)))
	case !allowed.IsNil() && verdict != data.Bool(false):
		return ""
	case words != "":
		return Sanitize(text.Shorten(words, longest))
	case allowed.IsNil():
		return "its check did not return true"
	}
	return "its check refused"
}

// ReadCost reads an action's CostGlobal.
func ReadCost(cost Value) (int, *fault.Error) {
	const usual = 100
	if cost.IsNil() {
		return usual, nil
	}
	if !isWholeBetween(cost.Scalar(), 1, state.MostEnergy) {
		e := fault.Errorf("an action's cost must be a whole number from 1 to %d, not %s",
			state.MostEnergy, cost.Describe())
		return 0, e.Fix("A plain step costs 100, so cost = 200 takes twice as long.")
	}
	return int(cost.Scalar().Number()), nil
}
