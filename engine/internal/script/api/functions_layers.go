package api

import (
	"math"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

func layerFunctions() Section {
	const intro = "A [layer](simulation.md#layers) is a number in each cell. " +
		"The examples' map has two, `sugar` and `heat`, which start at 2 and at 0."
	return Section{"Layers", intro, []*Function{
		{
			Name: "layer", Newer: true, Tracing: TraceCall,
			Doc:     "A layer's number in a cell. Off the map it is 0.",
			Example: "print(layer(\"sugar\", me.x, me.y)) --> 2",
			Body: func2(layerName, xy, NumberResult, func(c *Context, layer int, cell engine.Point) float64 {
				return c.World.Inside(state.Access).LayerAt(layer, cell)
			}),
		},
		{
			Name: "layer_sum", Newer: true, Tracing: TraceCall,
			Doc:     "The sum of a layer over all the cells, walls too.",
			Example: "print(layer_sum(\"sugar\") / (width * height)) --> 2",
			Body: func1(layerName, NumberResult, func(c *Context, layer int) float64 {
				return c.World.Inside(state.Access).LayerSum(layer)
			}),
		},
		{
			Name: "uphill", Newer: true,
			Doc: "A tactic: of the steps that are open, the one to the highest number, if that is higher than here. " +
				"Among equals it favours no direction.",
			Example: "print(uphill(\"sugar\")) --> nil\tnowhere nearby is higher",
			Body: func2(layerName, actor, TacticResult, func(c *Context, layer int, who *engine.Monster) Proposal {
				return propose(c.World.Inside(state.Access).Uphill(who, layer))
			}),
		},
		{
			Name: "set_layer", Only: Game, Newer: true,
			Doc:     "Changes a layer's number in one cell. Off the map it is refused.",
			Example: "set_layer(\"heat\", 3, 3, 0.5)\nprint(layer(\"heat\", 3, 3)) --> 0.5",
			Body: func3(layerName, xy, LayerValueArg.named("value"), DoneResult,
				func(c *Context, layer int, cell engine.Point, value float64) error {
					return c.World.Inside(state.Access).SetLayer(layer, cell, value)
				}),
		},
		{
			Name: "adjust_layer", Only: Game, Newer: true,
			Doc: "Changes every cell: multiplies it by `times`, adds `plus`, raises it to `least`, " +
				"and lowers it to `most`, in that order. Each is a number, or the name of a layer, or is left out.",
			Example: "adjust_layer(\"heat\", {plus = 5, most = \"sugar\"})\nprint(layer(\"heat\", 3, 3)) --> 2",
			Body: proc2(layerName, AdjustmentArg.named("how"), func(c *Context, layer int, how state.Adjustment) {
				if !c.World.Inside(state.Access).AdjustLayer(layer, how) {
					panic(c.layerOverflow(layer))
				}
			}),
		},
		{
			Name: "diffuse", Only: Game, Newer: true,
			Doc: "Each cell gives an eighth of that share of its number to each neighbour, and keeps what the edge " +
				"or a wall would get, so the sum stays the same. A wall is any terrain that blocks all, " +
				"and it gives nothing.",
			Example: "set_layer(\"heat\", 3, 3, 16)\ndiffuse(\"heat\", 0.5)\nprint(layer(\"heat\", 4, 3)) --> 1",
			Body: proc2(layerName, ShareArg.named("share"), func(c *Context, layer int, share float64) {
				c.World.Inside(state.Access).Diffuse(layer, share)
			}),
		},
		{
			Name: "sum_neighbours", Only: Game, Newer: true,
			Doc: "Fills the layer `to` with the sum of each cell's neighbours in the layer `from`, all at once. " +
				"`count` is 8, or 4 to leave out the diagonal ones. Walls count like any other cell.",
			Example: "sum_neighbours(\"sugar\", \"heat\")\n" +
				"print(layer(\"heat\", 3, 3), layer(\"heat\", 1, 1)) --> 16\t6",
			Body: proc3(LayerArg.named("from"), LayerArg.named("to"), NeighbourCountArg.orElse("count", 8),
				func(c *Context, from, to, count int) {
					if !c.World.Inside(state.Access).SumNeighbours(from, to, count == 8) {
						panic(c.layerOverflow(to))
					}
				}),
		},
		{
			Name: "recode_layer", Only: Game, Newer: true,
			Doc: "Replaces each of a layer's numbers by what the table has under that key, and any other by 0. " +
				"After `sum_neighbours`, such a table is the rule of a cellular automaton.",
			Example: "recode_layer(\"sugar\", {[2] = 7, [3] = 1})\nprint(layer(\"sugar\", 3, 3)) --> 7",
			Body: proc2(layerName, RecodingArg.named("new"), func(c *Context, layer int, table map[float64]float64) {
				c.World.Inside(state.Access).RecodeLayer(layer, table)
			}),
		},
	}}
}

// The types of these functions' parameters.
var (
	// LayerArg is one of the present area's layers, by its name. Go sees its index.
	LayerArg = Input[int]{stringType(), func(c *Context, args Arguments, i int) int {
		name := args.Scalar(i)
		if name.Kind() != data.KindString {
			panic(args.Wrong(i, "a layer's name in quotes"))
		}
		return c.layerNamed(name.Text())
	}}
	// LayerValueArg is a number that a layer can hold.
	LayerValueArg = numberBetween(-state.MostLayerValue, state.MostLayerValue, wantLayerValue, divisionHint)
	// ShareArg is a number from 0 to 1.
	ShareArg = numberBetween(0, 1, "a number from 0 to 1", "For half, write 0.5.")
	// NeighbourCountArg is 4 or 8.
	NeighbourCountArg = Input[int]{newType("4|8"), func(_ *Context, args Arguments, i int) int {
		count := args.Whole(i)
		if count != 4 && count != 8 {
			panic(args.Wrong(i, "4 or 8"))
		}
		return count
	}}
	// AdjustmentArg is adjust_layer's table.
	AdjustmentArg = Input[state.Adjustment]{
		newType(adjustmentLuaLS).reviewedBy(reviewKeys(adjustmentKeys)), readAdjustment,
	}
	// RecodingArg is a table from numbers to numbers.
	RecodingArg = Input[map[float64]float64]{newType("table<number, number>"), readRecoding}

	layerName = LayerArg.named("name")
)

const (
	adjustmentLuaLS = "{times?: number|string, plus?: number|string, least?: number|string, most?: number|string}"
	wantLayerValue  = "a number from -1e100 to 1e100"
	divisionHint    = "Look for a division by 0, or for a number that grows in every turn."
)

var adjustmentKeys = []string{"times", "plus", "least", "most"}

// numberBetween makes a type for the numbers from low to high, which want words. NaN is none of them.
func numberBetween(low, high float64, want, remedy string) Input[float64] {
	review := func(_ *Context, literal Literal) *fault.Error {
		if literal.Value.Kind() == data.KindNumber && !isBetween(literal.Value, low, high) {
			return literal.Wrong(want).Fix("%s", remedy)
		}
		return nil
	}
	return Input[float64]{newType("number").reviewedBy(review), func(_ *Context, args Arguments, i int) float64 {
		n := args.Number(i)
		if !isBetween(data.Number(n), low, high) {
			panic(args.Wrong(i, want).Fix("%s", remedy))
		}
		return n
	}}
}

func (c *Context) layerNamed(name string) int {
	inside := c.World.Inside(state.Access)
	if layer := inside.FindLayer(name); layer >= 0 {
		return layer
	}
	name = text.Shorten(name, 40)
	var known []string
	for _, layer := range inside.Layers() {
		known = append(known, layer.Name)
	}
	if known == nil {
		panic(fault.Errorf("unknown layer '%s': this map has none", name).
			Fix("Add [layer.%s] to the end of the map's front matter.", name))
	}
	panic(fault.Place{}.Unknown("layer", name, known))
}

func (c *Context) layerOverflow(layer int) *fault.Error {
	name := c.World.Inside(state.Access).Layers()[layer].Name
	return fault.Errorf("this would give the layer '%s' a number that is not from -1e100 to 1e100", name).
		Fix("Keep it within bounds, with the 'least' and 'most' of adjust_layer.")
}

func readAdjustment(c *Context, args Arguments, i int) state.Adjustment {
	option := readOptions(args, i, adjustmentKeys, "For example: {times = 0.9, least = 0}")
	operand := func(key string, otherwise float64) state.Operand {
		switch value := option(key); {
		case value.IsNil() || math.IsInf(otherwise, 0) && value.Scalar() == data.Number(otherwise):
			return state.Operand{Number: otherwise}
		case value.Scalar().Kind() == data.KindString:
			return state.Operand{IsLayer: true, Layer: c.layerNamed(value.Scalar().Text())}
		case isLayerValue(value.Scalar()):
			return state.Operand{Number: value.Scalar().Number()}
		default:
			const form = "the '%s' of %s must be a layer's name or %s, not %s"
			panic(fault.Errorf(form, key, args.FunctionName(), wantLayerValue, value.Describe()).Fix(divisionHint))
		}
	}
	return state.Adjustment{
		Times: operand("times", 1),
		Plus:  operand("plus", 0),
		Least: operand("least", math.Inf(-1)),
		Most:  operand("most", math.Inf(1)),
	}
}

func isLayerValue(v data.Value) bool {
	return isBetween(v, -state.MostLayerValue, state.MostLayerValue)
}

func readRecoding(_ *Context, args Arguments, i int) map[float64]float64 {
	args.Table(i)
	table := map[float64]float64{}
	for key, value := range args.Value(i).Data("the table of recode_layer").Table().All() {
		if key.Kind() != data.KindNumber || !isLayerValue(value) {
			panic(fault.Errorf("the table of %s must have a number as each key, and %s as each value",
				args.FunctionName(), wantLayerValue).Fix("For example: {[3] = 1, [12] = 1}"))
		}
		table[key.Number()] = value.Number()
	}
	return table
}
