package api

import (
	"cmp"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
)

// Ends are where a path is to start and finish.
type Ends struct{ From, To Target }

// PathOptions are what a script can choose about a path.
type PathOptions struct {
	Diagonal float64 // the cost of a diagonal step; 0 stands for 1
}

// Path is the cells of a way, and its cost.
type Path struct {
	Cells []engine.Point
	Cost  float64
}

// The types of path's parameters and its result. A script may leave out the options, and give who in their place.
var (
	EndsArg = Input[Ends]{newType("Place", "Place"), func(c *Context, args Arguments, i int) Ends {
		return Ends{readTarget(c, args, i), readTarget(c, args, i+1)}
	}}
	PathOptionsArg = Input[PathOptions]{
		newType("{diagonal: number?}").reviewedBy(reviewKeys(pathKeys)), readPathOptions,
	}
	PathWalkerArg = Input[*engine.Race]{newType("Monster"), func(c *Context, args Arguments, i int) *engine.Race {
		if args.Thing(i-1) != nil {
			return readWalker(c, args, i-1)
		}
		return readWalker(c, args, i)
	}}
	PathResult = attemptOutput(newType("Cell[]?", "number|string"), func(results Results, p Path) {
		results.Cells(p.Cells)
		results.Number(p.Cost)
	})
)

func path(c *Context, ends Ends, options Deferred[PathOptions], walker Deferred[*engine.Race]) Attempt[Path] {
	if missing := cmp.Or(ends.From.Missing, ends.To.Missing); missing != "" {
		return Attempt[Path]{Refusal: missing}
	}
	diagonal := cmp.Or(options.get(c).Diagonal, 1)
	c.payForReshaping()
	cells, cost, reason := c.World.Path(walker.get(c), ends.From.At, ends.To.At, diagonal)
	if reason.Refused() {
		return Attempt[Path]{Refusal: reason.String()}
	}
	return Attempt[Path]{Value: Path{cells, cost}}
}

func readPathOptions(_ *Context, args Arguments, i int) PathOptions {
	if !args.Has(i) || args.Thing(i) != nil {
		return PathOptions{}
	}
	diagonal := readOptions(args, i, pathKeys, "For example: {diagonal = 2}")("diagonal")
	if !diagonal.IsNil() && !isBetween(diagonal.Scalar(), 1, grid.MaxDiagonal) {
		panic(fault.Errorf("a diagonal must cost from 1 to %d, not %s", grid.MaxDiagonal, diagonal.Describe()).
			Fix("For true lengths: {diagonal = math.sqrt(2)}"))
	}
	return PathOptions{Diagonal: diagonal.Scalar().Number()}
}

var pathKeys = []string{"diagonal"}
