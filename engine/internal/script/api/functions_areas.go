package api

import (
	"fmt"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/state"
)

func areaFunctions() Section {
	const intro = "An [area](areas.md) is one map of several in a game. Only `rooms` is for minds too."
	return Section{"Areas", intro, []*Function{
		{
			Name: "enter", Only: Game, Newer: true,
			Doc: "Moves the player to an area when this turn has ended or, outside a turn, " +
				"when this callback returns. The last call wins. `map` and `set` build it on the first visit. " +
				"`at` is a place or a terrain to arrive at, and `with` is a list of monsters who come along.",
			Example: "enter(\"cellar\", {map = \"caves\", set = {\"spawn.bat=5\"}, with = monsters(\"moth\")})",
			Body:    proc2(AreaNameArg.named("name"), EnterOptionsArg.optional("options"), enter),
		},
		{
			Name: "rooms", Newer: true,
			Doc: "The rooms of an area that was generated as `\"rooms\"`, in reading order. " +
				"`x` and `y` are the top left cell of a room's floor. Any other area has none.",
			Example: "print(#rooms()) --> 0",
			Body:    func0(RoomsResult, rooms),
		},
		{
			Name: "stamp", Only: Game, Newer: true,
			Doc: "Draws a map's grid, with its monsters and items, into the present area. " +
				"A blank in it leaves the cell as it is. " +
				"If it does not fit, or somebody is in the way, it changes nothing.",
			Example: "print(stamp(\"classic\", 2, 2)) --> nil\tit does not fit on the map",
			Body:    func2(MapArg.named("map"), xy, DoneResult, stamp),
		},
		{
			Name: "map_size", Only: Game, Newer: true,
			Doc:     "The width and the height of a map.",
			Example: "print(map_size(\"caves\")) --> 80\t20",
			Body: func1(MapArg.named("map"), PairResult, func(_ *Context, m *mapfile.Map) engine.Point {
				return engine.Point{X: m.Width, Y: m.Height}
			}),
		},
	}}
}

// The types of these functions' parameters and results.
var (
	// AreaNameArg is the name of an area.
	AreaNameArg = checkedString(state.Name.Wants(), func(name string) (string, bool) {
		return strings.Clone(name), state.Name.Accepts(data.String(name))
	})
	// MapArg is a map, by its name.
	MapArg = Input[*mapfile.Map]{nameType(content.Maps).reviewedBy(reviewMap), readMap}
	// PairResult is a width and a height, or a dx and a dy.
	PairResult = Output[engine.Point]{newType("integer", "integer"), func(results Results, pair engine.Point) {
		results.Integer(pair.X)
		results.Integer(pair.Y)
	}}
	// RoomsResult is a list of rectangles.
	RoomsResult = Output[data.Value]{newType(roomLuaLS + "[]"), Results.Data}
)

const roomLuaLS = "{x: integer, y: integer, width: integer, height: integer}"

func readMap(c *Context, args Arguments, i int) *mapfile.Map { return c.areaMap(args.String(i), nil) }

func rooms(c *Context) data.Value {
	var list []data.Value
	for _, room := range c.World.Inside(state.Access).Rooms() {
		c.Charge(40)
		list = append(list, data.Nested(record(map[string]data.Value{
			"x": whole(room.X), "y": whole(room.Y), "width": whole(room.Width), "height": whole(room.Height),
		})))
	}
	return data.Nested(data.List(list...))
}

func stamp(c *Context, m *mapfile.Map, corner engine.Point) error {
	if !m.IsDrawn() {
		panic(fault.Errorf("%s is generated, and only a map that is drawn can be stamped", m.File.Name).
			Fix("To go to a generated map, use enter."))
	}
	c.Charge(10 * min(m.Width*m.Height, c.World.Width()*c.World.Height()))
	return m.Stamp(c.World, corner)
}

func reviewMap(c *Context, literal Literal) *fault.Error {
	if !literal.isString() {
		return nil
	}
	if _, err := c.Project.Find(content.Maps, literal.Value.Text()); err != nil {
		return fault.Of(err)
	}
	return nil
}

// areaMap reads a map with the run's kinds. The charge is the same whether or not it has been read before.
func (c *Context) areaMap(name string, settings []string) *mapfile.Map {
	const mostCached = 64
	c.Charge(1000)
	key := fmt.Sprintf("%.255q %q", name, settings)
	if m := c.maps[key]; m != nil {
		return m
	}
	file, err := c.Project.ReadAreaMap(text.Shorten(name, 255))
	if err != nil {
		panic(fault.Of(err))
	}
	m, err := mapfile.ReadArea(c.Map.Kinds, file, settings)
	if err != nil {
		panic(c.mapFault(err))
	}
	if c.maps == nil || len(c.maps) == mostCached {
		c.maps = map[string]*mapfile.Map{}
	}
	c.maps[key] = m
	return m
}

// mapFault is the first fault of a map that the running line needs. That of a setting is this line's own.
func (c *Context) mapFault(err error) *fault.Error {
	e := *fault.All(err)[0]
	e.Script = true
	if setting, isSetting := strings.CutPrefix(e.File, "--set "); isSetting {
		e.Place = fault.Place{}
		e.Cause = fmt.Sprintf("in %q: %s", setting, e.Cause)
	}
	if e.File == "" {
		return &e
	}
	return fault.WithNote(&e, "asked for at "+c.Place().String())
}
