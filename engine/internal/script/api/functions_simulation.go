package api

import (
	"math"

	"monsterm/engine"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/state"
)

func simulationFunctions() Section {
	const intro = "These are for [simulations](simulation.md), and see through walls. " +
		"The random ones draw from the caller's stream, as `rnd` does."
	return Section{"Crowds and chance", intro, []*Function{
		{
			Name: "offset", Pure: true, Newer: true,
			Doc:     "The `dx` and `dy` of the shortest way from `a` to `b`, which on a torus may cross an edge.",
			Example: "print(offset(me, player)) --> -3\t0",
			Body: func2(PlaceArg.named("a"), PlaceArg.named("b"), PairResult,
				func(c *Context, a, b engine.Point) engine.Point { return c.Size().Offset(a, b) }),
		},
		{
			Name: "monsters_near", Newer: true, Tracing: TraceCall,
			Doc: "All within `dist` steps of a place, the player included; or those of one race. The nearest come " +
				"first, and among equals the oldest. If the place is a monster, that one is left out.",
			Example: "print(unpack(monsters_near(me, 3))) --> moth #5\tplayer #1",
			Body: func3(centre, CountArg.named("dist"), raceFilter, MonstersResult,
				func(c *Context, centre Centre, steps int, race string) []*engine.Monster {
					return c.World.Inside(state.Access).MonstersNear(centre.At, steps, centre.Monster, isOfRace(race))
				}),
		},
		{
			Name: "count_near", Newer: true, Tracing: TraceCall,
			Doc:     "How many `monsters_near` would give. It is quicker, since it makes no list.",
			Example: "print(count_near(me, 3), count_near(me, 3, \"moth\")) --> 2\t1",
			Body: func3(centre, CountArg.named("dist"), raceFilter, IntegerResult,
				func(c *Context, centre Centre, steps int, race string) int {
					return c.World.Inside(state.Access).CountNear(centre.At, steps, centre.Monster, isOfRace(race))
				}),
		},
		{
			Name: "free_cell", Newer: true, Tracing: TraceCall,
			Doc:     "Any cell where nobody is, and where this monster could stand, at random. If there is none, nil.",
			Example: "local cell = free_cell()\nprint(monster_at(cell.x, cell.y)) --> nil",
			Body:    func1(WalkerArg.optional("who"), MaybeCellResult, freeCell),
		},
		{
			Name: "shuffle", Newer: true,
			Doc:     "A new list with the same entries, in random order.",
			Example: "print(#shuffle(monsters())) --> 3",
			Body: func1(ListArg.named("list"), ListResult, func(c *Context, list []Value) []Value {
				portable.Shuffle(c.Random(), list)
				return list
			}),
		},
		{
			Name: "gauss", Newer: true, Tracing: TraceCall,
			Doc:     "A number from the normal distribution with that mean (0) and standard deviation (1).",
			Example: "print(math.abs(gauss(100, 1) - 100) < 10) --> true",
			Body: func2(MeanArg.orElse("mean", 0), DeviationArg.orElse("sd", 1), NumberResult,
				func(c *Context, mean, deviation float64) float64 {
					c.Charge(10)
					return mean + float64(deviation*portable.Normal(c.Random()))
				}),
		},
	}}
}

// Centre is a place, and the monster that it is, if any.
type Centre struct {
	At      engine.Point
	Monster *engine.Monster
}

// The types of these functions' parameters and results.
var (
	CentreArg = Input[Centre]{newType("Place"), func(c *Context, args Arguments, i int) Centre {
		centre := Centre{At: PlaceArg.read(c, args, i)}
		if thing := args.Thing(i); thing != nil {
			centre.Monster = thing.Monster
		}
		return centre
	}}
	MeanArg      = numberBetween(-math.MaxFloat64, math.MaxFloat64, "a finite number", divisionHint)
	DeviationArg = numberBetween(0, math.MaxFloat64, "a finite number, 0 or more", "For example: gauss(10, 2)")
	// ListArg is a copy of a table's list.
	ListArg    = Input[[]Value]{newType("any[]"), readList}
	ListResult = Output[[]Value]{newType("any[]"), Results.Values}
	// MaybeCellResult is nil for the zero Point.
	MaybeCellResult = Output[engine.Point]{newType("Cell?"), func(results Results, p engine.Point) {
		if p == (engine.Point{}) {
			results.Nil()
			return
		}
		results.Cell(p)
	}}

	centre = CentreArg.named("place")
)

// isOfRace makes a test of a raceFilter.
func isOfRace(race string) func(*engine.Monster) bool {
	return func(m *engine.Monster) bool { return race == "" || m.Race().Name == race }
}

func freeCell(c *Context, race *engine.Race) engine.Point {
	p, _ := c.World.Inside(state.Access).FreeCellFrom(c.Random(), race)
	return p
}

func readList(c *Context, args Arguments, i int) []Value {
	table := args.Table(i)
	length := table.Len()
	c.Charge(3 * length)
	c.Allocate(48 * int64(length))
	list := make([]Value, length)
	for n := range list {
		list[n] = table.Index(n + 1)
		if list[n].IsNil() {
			panic(args.Wrong(i, "a list without gaps").
				Fix("Its entry %d is nil. Use table.remove to take one out.", n+1))
		}
	}
	return list
}
