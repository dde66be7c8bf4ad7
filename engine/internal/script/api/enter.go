package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

// EnterOptions are what a script says about a journey.
type EnterOptions struct {
	Map     string
	Set     []string
	At      engine.Point // or the zero Point
	Terrain string
	With    []int
}

const enterOptionsLuaLS = "{map: string?, set: string|string[]|nil, at: Place|string|nil, with: Monster[]?}"

// EnterOptionsArg is a table of EnterOptions, or nil.
var EnterOptionsArg = Input[EnterOptions]{
	newType(enterOptionsLuaLS).reviewedBy(reviewKeys(enterKeys)), readEnterOptions,
}

var enterKeys = []string{"map", "set", "at", "with"}

func readEnterOptions(c *Context, args Arguments, i int) (options EnterOptions) {
	if !args.Has(i) {
		return options
	}
	option := readOptions(args, i, enterKeys, `For example: enter("cellar", {map = "caves"})`)
	if name := option("map"); !name.IsNil() {
		options.Map = name.text()
	}
	if settings := option("set"); !settings.IsNil() {
		options.Set = textsKey.read(settings)
	}
	if followers := option("with"); !followers.IsNil() {
		options.With = followersKey.read(followers)
	}
	if at := option("at"); !at.IsNil() {
		options.At, options.Terrain = readArrival(c, at)
	}
	return options
}

var followersKey = oneOrList("Monster[]", func(v keyValue) int {
	thing := v.Thing()
	if thing == nil || thing.Item != nil {
		panic(v.wrong("a list of monsters").Fix("What they carry comes with them."))
	}
	return thing.ID
})

func readArrival(c *Context, at keyValue) (cell engine.Point, terrain string) {
	if thing := at.Thing(); thing != nil && thing.Readable() {
		return thing.Pos(), ""
	}
	if name := at.Scalar().Text(); name != "" {
		kind, err := c.Map.Kinds.Find(text.Shorten(name, 255), content.Terrains)
		if err != nil {
			panic(fault.Of(err))
		}
		return cell, kind.Name
	}
	if table := at.Table(); table != nil {
		x, y := table.Field("x").Scalar(), table.Field("y").Scalar()
		if isWholeBetween(x, 1, engine.MaxSide) && isWholeBetween(y, 1, engine.MaxSide) {
			return engine.Point{X: int(x.Number()), Y: int(y.Number())}, ""
		}
	}
	panic(at.wrong("a cell of a map, or a terrain's name").Fix(`For example: at = {x = 3, y = 4}, or at = "stairs"`))
}

func enter(c *Context, name string, options EnterOptions) {
	inside := c.World.Inside(state.Access)
	journey := state.Journey{
		To: name, At: state.Cell(options.At), Terrain: options.Terrain, With: options.With, AskedAt: c.Place(),
	}
	if !inside.HasVisited(name) {
		journey.New, journey.NewExit = buildArea(c, name, options)
	}
	inside.Enter(journey)
}

func buildArea(c *Context, name string, options EnterOptions) (built *state.World, start state.Cell) {
	if options.Map == "" {
		panic(fault.Errorf("the area '%s' is new, so it needs a map", name).
			Fix(`For example: enter(%q, {map = "caves"})`, name))
	}
	m := c.areaMap(options.Map, options.Set)
	inside := c.World.Inside(state.Access)
	const useAgain = "An area is kept for the whole run, so use a name again, or make them smaller."
	added := m.Width * m.Height * (1 + len(m.LayerNames()))
	switch areas, cells := inside.AreaTotals(); {
	case areas >= state.MostAreas:
		panic(fault.Errorf("a run can have at most %d areas", state.MostAreas).Fix(useAgain))
	case cells+added > state.MostAreaCells:
		panic(fault.Errorf("a run's areas can have at most %d cells together, and this would make %d",
			state.MostAreaCells, cells+added).Fix(useAgain))
	}
	c.Charge(m.Width * m.Height / 4) // The largest map fits one call's budget.
	built, start, err := m.BuildArea(inside.AreaSeed(name))
	if err != nil {
		panic(c.mapFault(err))
	}
	c.Charge(len(built.Monsters) + len(built.Items))
	return built, start
}
