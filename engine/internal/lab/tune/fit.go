package tune

import "slices"

// fit is an isotonic regression: the monotonic curve that is nearest to the points, by least squares. It assumes
// no other shape, so it suits a step as well as a slope.
//
// Gap k lies between points k-1 and k. So the first and the last gap are outside the range.
type fit struct {
	points   curve
	crossing int // the gap in which the fitted curve reaches the goal
	// costs has, for each gap, how much the sum of squares grows if the curve is made to reach the goal there.
	costs []float64
	// explained is the sum of squares about the goal that the fit accounts for.
	explained float64
}

// block is neighbouring points that share one fitted mean.
type block struct {
	points int
	runs   float64
	sum    float64 // of the runs' distances from the goal, signed so that the curve rises
}

func (b block) squares() float64 { return b.sum * b.sum / b.runs }

// squaresBelow is what the block explains of a curve that may not rise above the goal.
func (b block) squaresBelow() float64 { return block{runs: b.runs, sum: min(0, b.sum)}.squares() }

// merge adds a block at the end, and pools adjacent violators. It also returns how much squaresBelow grew in all.
func merge(blocks []block, next block) (pooled []block, growth float64) {
	for len(blocks) > 0 {
		last := blocks[len(blocks)-1]
		if last.sum/last.runs < next.sum/next.runs {
			break
		}
		growth -= last.squaresBelow()
		next = block{last.points + next.points, last.runs + next.runs, last.sum + next.sum}
		blocks = blocks[:len(blocks)-1]
	}
	return append(blocks, next), growth + next.squaresBelow()
}

// newFit fits a rising curve if direction is 1, and a falling one if it is -1.
func newFit(points curve, goal, direction float64) fit {
	f := fit{points: points, costs: make([]float64, len(points)+1)}
	single := make([]block, len(points))
	var blocks []block
	for i, p := range points {
		single[i] = block{1, float64(p.Count), float64(direction * (p.mean() - goal) * float64(p.Count))}
		blocks, _ = merge(blocks, single[i])
	}
	for _, b := range blocks {
		f.explained += b.squares()
		if b.sum < 0 {
			f.crossing += b.points
		}
	}
	for i, cost := range costsOfMoving(single[:f.crossing]) {
		f.costs[f.crossing-1-i] = cost
	}
	copy(f.costs[f.crossing+1:], costsOfMoving(mirrored(single[f.crossing:])))
	return f
}

// mirrored turns points that lie after the crossing into ones that lie before it.
func mirrored(after []block) (before []block) {
	for _, b := range slices.Backward(after) {
		before = append(before, block{b.points, b.runs, -b.sum})
	}
	return before
}

// costsOfMoving takes the points before the crossing, and returns the cost of moving the crossing back past one of
// them, past two, and so on. The points that it passes are fitted with the goal itself, and explain nothing.
func costsOfMoving(before []block) (costs []float64) {
	var blocks []block
	growths := make([]float64, len(before))
	for i, b := range before {
		blocks, growths[i] = merge(blocks, b)
	}
	total := 0.0
	for _, growth := range slices.Backward(growths) {
		total += growth
		costs = append(costs, total)
	}
	return costs
}

// interval is the gaps in which the goal may be reached, from first to last.
type interval struct {
	points      curve
	first, last int
}

// accept returns the gaps round the crossing that cost no more than the limit.
func (f fit) accept(limit float64) interval {
	in := interval{f.points, f.crossing, f.crossing}
	for in.first > 0 && f.costs[in.first-1] <= limit {
		in.first--
	}
	for in.last < len(f.points) && f.costs[in.last+1] <= limit {
		in.last++
	}
	return in
}

func (in interval) openBelow() bool { return in.first == 0 }

func (in interval) openAbove() bool { return in.last == len(in.points) }

// isOutside reports whether all of the interval lies beyond one end of the points.
func (in interval) isOutside() bool { return in.last == 0 || in.first == len(in.points) }

// span is from the point before the first gap to the point after the last.
func (in interval) span() span {
	return span{in.points[max(0, in.first-1)].position, in.points[min(in.last, len(in.points)-1)].position}
}

// bestFit is the rising or the falling fit, whichever is nearer. lead is how much more it explains than the other.
func bestFit(points curve, goal float64) (best fit, lead float64) {
	best, other := newFit(points, goal, 1), newFit(points, goal, -1)
	if other.explained > best.explained {
		best, other = other, best
	}
	return best, best.explained - other.explained
}
