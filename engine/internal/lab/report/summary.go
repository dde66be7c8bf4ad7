package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/sweep"
)

// Report is a sweep, summed up. Its JSON keys are part of the contract.
type Report struct {
	File    string   `json:"file"`
	Runs    int      `json:"runs"`
	Errors  int      `json:"errors"`
	Keys    []string `json:"varied"`
	Groups  []*Group `json:"combinations"`
	Odd     []Odd    `json:"odd"`
	Missing []string `json:"missing,omitzero"`
	Remarks []string `json:"remarks,omitzero"`

	names      []string // of the columns, in the order that they are shown
	stride     int
	sums       sweep.Sums
	notes      *sweep.Notes  // the first, or nil if no file has any
	seedRanges []sweep.Seeds // that the notes name
}

var statuses = []string{"won", "lost", "stopped", "error"}

func (r *builder) finish() {
	r.Report.sums = r.sums
	r.notes, r.seedRanges = r.firstNotes, sortedSeeds(r.shards)
	order := map[string]int{} // each combination's number, by its label
	names := map[string]bool{}
	if r.firstNotes != nil {
		r.File = r.firstNotes.File
		r.stride = r.firstNotes.Stride()
		for combination := range r.firstNotes.Vary.Size() {
			order[strings.Join(r.firstNotes.Vary.Settings(combination), " ")] = combination
		}
	}
	slices.SortStableFunc(r.Groups, func(a, b *Group) int { return order[a.label()] - order[b.label()] })
	for _, g := range r.Groups {
		r.Errors += g.statuses["error"]
		for _, status := range statuses {
			g.Rates[status] = stats.Rate(g.statuses[status], g.Runs)
		}
		for name := range g.columns {
			names[name] = true
		}
		if combination, known := order[g.label()]; known {
			g.takePopulations(r.sums.Populations[combination], r.sums.Counted[combination])
			g.curves = r.sums.Curves[combination]
		}
	}
	r.names = slices.SortedFunc(maps.Keys(names), sweep.ColumnOrder(nil))
	for _, name := range r.names {
		r.findMeans(name)
		r.findShares(name)
	}
	r.findOdd()
}

func (r *Report) anyColumn(name string, test func(*column) bool) bool {
	return slices.ContainsFunc(r.Groups, func(g *Group) bool { return test(g.column(name)) })
}

func (r *Report) findMeans(name string) {
	isCount := strings.HasPrefix(name, sweep.CountPrefix)
	for _, g := range r.Groups {
		for c := g.column(name); isCount && c.Count < g.finished(); {
			c.addNumber(0, example{filledIn: true}) // A shard that never saw the race has no such column.
		}
	}
	// True and false are written as 1 and 0. The sweep's own columns are rates only if both occur.
	isRate := !r.anyColumn(name, func(c *column) bool { return !c.onlyZerosAndOnes() }) &&
		(sweep.IsMeasure(name) || r.constant(name) == "")
	for _, g := range r.Groups {
		c := g.column(name)
		if c.Count == 0 {
			continue
		}
		mean := c.Mean()
		if isRate {
			mean = stats.Rate(c.ones, c.Count)
		} else if isCount || name == sweep.StuckColumn || name == sweep.TurnsColumn {
			mean.Low = max(0, mean.Low)
		}
		g.Means[name] = mean
		g.Measured[name] = c.Count
	}
	if r.anyColumn(name, func(c *column) bool { return c.tooLarge }) {
		const form = "%s has numbers of %v or more, which are too large to add up and are left out"
		r.Remarks = append(r.Remarks, fmt.Sprintf(form, sweep.UnescapeCell(name), largest))
	}
}

func (r *Report) findShares(name string) {
	if r.anyColumn(name, func(c *column) bool { return c.texts == nil }) {
		const form = "%s has more than %d different texts, so their shares are left out"
		r.Remarks = append(r.Remarks, fmt.Sprintf(form, sweep.UnescapeCell(name), mostTexts))
		return
	}
	for _, g := range r.Groups {
		c := g.column(name)
		if len(c.texts) == 0 {
			continue
		}
		if g.Shares == nil {
			g.Shares = map[string]map[string]Share{}
		}
		g.Shares[name] = map[string]Share{}
		for text, runs := range c.texts {
			g.Shares[name][text] = Share{stats.Rate(runs, c.filled()), runs}
		}
	}
}

// races returns the races whose population changes in some combination, and the highest mean of each.
func (r *Report) races() (names []string, peaks map[string]float64) {
	peaks = map[string]float64{}
	for _, g := range r.Groups {
		for race, counts := range g.populations {
			if slices.Min(counts) != slices.Max(counts) {
				peaks[race] = 0.001 // above 0, since charts divide by it
			}
		}
	}
	for _, g := range r.Groups {
		for race := range peaks {
			peaks[race] = slices.Max(append([]float64{peaks[race]}, g.populations[race]...))
		}
	}
	return slices.Sorted(maps.Keys(peaks)), peaks
}
