package sweep

import (
	"math"

	"monsterm/engine"
	"monsterm/engine/data"
)

// Curves sum up the score, the counts and the measures of some runs at every Stride-th turn. A run that has ended
// keeps its last values.
type Curves struct {
	Runs int `json:"runs"`
	// ByColumn lacks a run where a measure was no number in it, or where a race never lived in it.
	ByColumn map[string][]Spread `json:"columns"`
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

func spreadOf(n float64) Spread { return Spread{Count: 1, Mean: n, Least: n, Most: n} }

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

// sampleCurves notes the next point of each curve but the populations.
func (t *trial) sampleCurves(w *engine.World) {
	note := func(column string, n float64) {
		if t.curves[column] == nil {
			t.curves[column] = make([]Spread, t.notes.Turns/t.notes.Stride()+1)
		}
		if math.Abs(n) < largestInCurve {
			t.curves[column][t.samples] = spreadOf(n)
		}
	}
	note(scoreColumn, w.Score())
	if w.Player() != nil && !w.Rules().NoCombat {
		note(hpColumn, float64(w.Player().HP()))
	}
	for name, value := range w.Measures().All() {
		if value.Kind() == data.KindString {
			continue
		}
		n := value.Number()
		if value.Bool() {
			n = 1
		}
		note(measureColumn(name.Text(), t.notes.Vary), n)
	}
}

// finishedCurves are those of a run that has ended without an error.
func (t *trial) finishedCurves() Curves {
	for race, counts := range t.populations {
		for _, count := range counts {
			t.curves[CountPrefix+race] = append(t.curves[CountPrefix+race], spreadOf(float64(count)))
		}
	}
	return Curves{Runs: 1, ByColumn: t.curves}
}
