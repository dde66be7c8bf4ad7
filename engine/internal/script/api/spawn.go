package api

import (
	"fmt"
	"slices"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/state"
)

// spawnCell is spawn's column and row. With options after them both may be nil, or be left out.
func spawnCell() param[Deferred[engine.Point]] {
	p := deferred(CellArg.optional("x", "y"))
	read := p.read
	p.read = func(c *Context, args Arguments, i int) Deferred[engine.Point] {
		bothNil := !args.Has(i) && !args.Has(i+1) && args.Count() > i+1
		if bothNil || isSpawnOptions(args, i) {
			return Deferred[engine.Point]{}
		}
		return read(c, args, i)
	}
	return p
}

// isSpawnOptions reports whether an argument is the last, and a table that is no place.
func isSpawnOptions(args Arguments, i int) bool {
	table := args.Value(i).Table()
	return args.Count() == i && table != nil && table.Field("x").IsNil()
}

// SpawnOptionsArg is spawn's table of stats and traits, or nil.
var SpawnOptionsArg = Input[Table]{
	newType("table").reviewedBy(reviewSpawnOption),
	func(_ *Context, args Arguments, i int) Table {
		const afterKind = 2
		switch {
		case isSpawnOptions(args, afterKind):
			return args.Table(afterKind)
		case isWritten(args, i):
			return args.Table(i)
		}
		return nil
	},
}

// spawnStats are the names of all that the rules may assign on a monster.
func spawnStats() []string {
	names := []string{"hp"}
	for _, stat := range state.Stats {
		names = append(names, stat.Name)
	}
	return names
}

func reviewSpawnOption(_ *Context, literal Literal) *fault.Error {
	if !literal.IsKey {
		return nil
	}
	return unknownSpawnOption(literal.Value.Text())
}

// unknownSpawnOption is nil for the name of an option.
func unknownSpawnOption(name string) *fault.Error {
	known := append(spawnStats(), "traits")
	if slices.Contains(known, name) {
		return nil
	}
	e := fault.Place{}.Unknown("stat", name, known)
	if fault.Nearest(name, known) == "" {
		e.Remedy += fmt.Sprintf(" A value of your own goes in the traits: traits = {%.40s = ...}", name)
	}
	return e
}

// readSpawnOptions returns how a new monster or item differs from its kind. hp is 0 if it was not given.
func readSpawnOptions(c *Context, kind NamedKind, options Table) (own state.Overrides, hp int) {
	if options == nil {
		return own, 0
	}
	for _, name := range options.Keys() {
		if e := unknownSpawnOption(name); e != nil {
			panic(e)
		}
		value := options.Field(name)
		switch stat := state.StatNamed(name); {
		case name == "traits":
			own.Traits = new(spawnTraits(kind, value))
		case kind.Item != nil && (stat == nil || !stat.OfItems):
			panic(fault.Errorf("%s is an item, and its '%s' cannot be set", kind.Name, name).
				Fix("An item takes name, char, color and traits."))
		case stat != nil:
			own.Stats = own.Stats.With(data.String(name), statValue(c, stat, value))
		case hitPoints(value) == 0:
			panic(fault.Errorf("a new monster's 'hp' must be 1 or more, not %s", value.Describe()).
				Fix("Keep it in range with math.max(1, n)."))
		default:
			hp = hitPoints(value)
		}
	}
	if kind.Name == engine.PlayerRace {
		checkPlayerSpeed(own.Stat(state.Speed))
	}
	return own, hp
}

// spawnTraits lays the given traits over the kind's.
func spawnTraits(kind NamedKind, given Value) data.Table {
	if given.Table() == nil {
		panic(fault.Errorf("'traits' must be a table, not %s", given.Describe()).
			Fix("For example: traits = {mana = 3}"))
	}
	var traits data.Table
	if kind.Item != nil {
		traits = kind.Item.Traits
	} else {
		traits = kind.Race.Traits
	}
	for key, value := range given.Data("traits").Table().All() {
		traits = traits.With(key, value)
	}
	return traits
}

func spawn(c *Context, kind NamedKind, at Deferred[engine.Point], options Deferred[Table]) Attempt[Thing] {
	c.Charge(2)
	own, hp := readSpawnOptions(c, kind, options.get(c))
	if own.Traits != nil {
		c.Charge(10 * own.Traits.Count())
		c.checkMemories()
	}
	inside := c.World.Inside(state.Access)
	cell, found := engine.Point{}, true
	switch {
	case at.Given:
		cell = at.get(c)
	case kind.Item != nil:
		cell, found = inside.ItemScatterer(kind.Item).Next()
	default:
		cell, found = inside.Scatterer(kind.Race).Next()
	}
	if !found {
		return Attempt[Thing]{Refusal: "no free cell"}
	}
	if kind.Item != nil {
		it, err := inside.SpawnItemWith(kind.Item, cell, own)
		return attempt(ItemThing(it), err)
	}
	race := kind.Race
	if side := c.sideOf(c.Me); side != "" && own.Stat(state.TeamOf).Text() == "" {
		own.Stats = own.Stats.With(data.String(state.TeamOf.Name), data.String(side))
	}
	if team := own.Stat(state.TeamOf).Text(); team != "" {
		race = c.raceOfSide(race, team)
	}
	m, err := inside.SpawnWith(race, cell, own, hp)
	if c.Spawned != nil {
		c.Spawned()
	}
	return attempt(MonsterThing(m), err)
}

// sideOf is a monster's team if that is one side of a duel, and otherwise "". m may be nil.
func (c *Context) sideOf(m *engine.Monster) string {
	if m == nil {
		return ""
	}
	isOfSide := func(k *kinds.Kind) bool { return k.Race != nil && k.Race.Side != "" && k.Race.Team == m.Team() }
	if slices.ContainsFunc(c.Map.Kinds.All(), isOfSide) {
		return m.Team()
	}
	return ""
}

// raceOfSide is the copy of a race that a side of a duel has, with that side's mind; or else the race itself.
func (c *Context) raceOfSide(race *engine.Race, team string) *engine.Race {
	for _, k := range c.Map.Kinds.All() {
		if k.Race != nil && k.Race.Side != "" && k.Race.Name == race.Name && k.Race.Team == team {
			return k.Race
		}
	}
	return race
}
