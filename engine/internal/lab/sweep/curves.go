package sweep

import (
	"math"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/lab/vary"
)

// Curves sum up the score, the counts and the measures of some runs at each of the CurveTurns. A run that has ended
// keeps its last values.
type Curves struct {
	Runs int `json:"runs"`
	// ByColumn lacks a run where a measure was no number in it, or where none of a race was alive.
	ByColumn map[string][]Spread `json:"columns"`
}

// CurveTurns are each turn up to 100, and from there 50 for each doubling. So a model that stops long before the
// sweep's last turn still has a smooth curve.
func (in Inputs) CurveTurns() []int {
	turns := []int{0}
	for turn, gap := 0, 1; turn < in.Turns; {
		if turn/gap >= mostSamples {
			gap *= 2
		}
		turn += min(gap, in.Turns-turn)
		turns = append(turns, turn)
	}
	return turns
}

// Spread sums up some numbers, in a form to which another Spread can be added.
type Spread struct {
	Count   int     `json:"n,omitzero"`
	Mean    float64 `json:"mean,omitzero"`
	Squares float64 `json:"squares,omitzero"` // of the distances from the mean
	Least   float64 `json:"least,omitzero"`
	Most    float64 `json:"most,omitzero"`
}

// largestInCurve keeps Squares finite.
const largestInCurve = 1e100

// With returns the spread of both sets of numbers together, by the formula of Chan, Golub and LeVeque.
func (s Spread) With(other Spread) Spread {
	if other.Count <= 0 {
		return s
	} else if s.Count <= 0 {
		return other
	}
	count := s.Count + other.Count
	gap, share := other.Mean-s.Mean, float64(other.Count)/float64(count)
	return Spread{ // The conversions stop a CPU from fusing a product with a sum, which rounds otherwise.
		Count:   count,
		Mean:    s.Mean + float64(gap*share),
		Squares: s.Squares + other.Squares + float64(gap*gap*share*float64(s.Count)),
		Least:   min(s.Least, other.Least),
		Most:    max(s.Most, other.Most),
	}
}

// Deviation is the standard deviation.
func (s Spread) Deviation() float64 { return math.Sqrt(max(0, s.Squares) / float64(max(1, s.Count-1))) }

// with returns both sets of runs together. It may change c's lists, and leaves other's alone.
func (c Curves) with(other Curves) Curves {
	if c.ByColumn == nil {
		c.ByColumn = map[string][]Spread{}
	}
	c.Runs += other.Runs
	for column, points := range other.ByColumn {
		sums := c.ByColumn[column]
		sums = append(sums, make([]Spread, max(0, len(points)-len(sums)))...)
		for i, point := range points {
			sums[i] = sums[i].With(point)
		}
		c.ByColumn[column] = sums
	}
	return c
}

// runCurves are the curves of one run, while it is played.
type runCurves struct {
	Curves
	grid  vary.Grid
	turns []int
	next  int // the index of the next of those turns
}

func newRunCurves(in Inputs) *runCurves {
	return &runCurves{Curves: Curves{Runs: 1, ByColumn: map[string][]Spread{}}, grid: in.Vary, turns: in.CurveTurns()}
}

// observe is called at the end of each turn.
func (c *runCurves) observe(w *engine.World, census []engine.Count) {
	if c.next < len(c.turns) && w.Turn() >= c.turns[c.next] {
		c.sample(w, census)
	}
}

// end gives the run's last values to the turns that it has not reached.
func (c *runCurves) end(w *engine.World, census []engine.Count) {
	if c.next == len(c.turns) {
		return
	}
	c.sample(w, census)
	for _, points := range c.ByColumn {
		for i := c.next; i < len(points); i++ {
			points[i] = points[c.next-1]
		}
	}
}

func (c *runCurves) sample(w *engine.World, census []engine.Count) {
	c.note(scoreColumn, w.Score())
	for _, count := range census {
		c.note(CountPrefix+count.Race.Name, float64(count.Number))
	}
	if w.Player() != nil && !w.Rules().NoCombat {
		c.note(hpColumn, float64(w.Player().HP()))
	}
	for name, value := range w.Measures().All() {
		n := value.Number()
		if value.Bool() {
			n = 1
		}
		if value.Kind() != data.KindString {
			c.note(measureColumn(name.Text(), c.grid), n)
		}
	}
	c.next++
}

func (c *runCurves) note(column string, n float64) {
	if c.ByColumn[column] == nil {
		c.ByColumn[column] = make([]Spread, len(c.turns))
	}
	if math.Abs(n) < largestInCurve {
		c.ByColumn[column][c.next] = Spread{Count: 1, Mean: n, Least: n, Most: n}
	}
}
