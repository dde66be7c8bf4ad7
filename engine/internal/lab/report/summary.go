package report

import (
	"fmt"
	"maps"
	"regexp"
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

	names  []string // of the columns, in the order that they are shown
	stride int
	sums   sweep.Sums
}

// Group is the runs of one combination.
type Group struct {
	Set   []string                  `json:"set"`
	Runs  int                       `json:"runs"`
	Rates map[string]stats.Estimate `json:"rates"` // of each status
	Means map[string]stats.Estimate `json:"means"` // of each column of numbers, over the runs without an error
	// Measured has the number of runs behind each mean. A script need not take a measure in every run.
	Measured map[string]int `json:"measured"`
	// Shares has each text of each measure, among the runs that have that measure.
	Shares map[string]map[string]Share `json:"shares,omitzero"`

	values      []string
	seeds       seedSet
	statuses    map[string]int
	columns     map[string]*column
	failed      map[string]run // by cause
	stuck       run
	populations map[string][]float64
}

// Share is how often a measure had one text.
type Share struct {
	stats.Estimate
	Runs int `json:"runs"`
}

// run is one run that is shown as the example of count runs that are alike.
type run struct {
	seed     uint64
	turns    string
	words    string // its cell
	count    int
	filledIn bool // it is a 0 for a column that its file lacks, and has no seed
}

// add counts one more. The lowest seed stands for them, so that the order of the files does not matter.
func (r *run) add(other run) {
	count := r.count + 1
	if r.count == 0 || other.seed < r.seed && !other.filledIn {
		*r = other
	}
	r.count = count
}

func newGroup(keys, values []string) *Group {
	g := &Group{
		Set: []string{}, Rates: map[string]stats.Estimate{}, Means: map[string]stats.Estimate{},
		Measured: map[string]int{}, values: values,
		statuses: map[string]int{}, columns: map[string]*column{}, failed: map[string]run{},
	}
	for i, key := range keys {
		g.Set = append(g.Set, key+"="+values[i])
	}
	return g
}

func (g *Group) label() string { return strings.Join(g.Set, " ") }

// finished is the number of runs without an error.
func (g *Group) finished() int { return g.Runs - g.statuses["error"] }

func (g *Group) column(name string) *column {
	if g.columns[name] == nil {
		g.columns[name] = newColumn()
	}
	return g.columns[name]
}

func (g *Group) add(row row) {
	g.Runs++
	g.statuses[row.status]++
	for _, result := range row.results {
		this := run{seed: row.seed, turns: row.turns, words: result.cell}
		switch {
		case result.column == sweep.ErrorColumn:
			this.words = sweep.Unguard(this.words)
			g.addFailure(this)
		case result.column == sweep.FirstStuckColumn:
			this.words = sweep.Unguard(this.words)
			g.stuck.add(this)
		case row.status != "error":
			g.column(result.column).add(this)
		}
	}
}

var digits = regexp.MustCompile(`\b\d+(\.\d+)?\b[^:]`)

// addFailure counts errors as alike if they differ only in their numbers.
func (g *Group) addFailure(this run) {
	const mostCauses = 20
	cause := digits.ReplaceAllString(this.words, "")
	alike, known := g.failed[cause]
	if known || len(g.failed) < mostCauses {
		alike.add(this)
		g.failed[cause] = alike
	}
}

var statuses = []string{"won", "lost", "error"}

func (r *reading) conclude() {
	r.Report.sums = r.sums
	order := map[string]int{} // each combination's number, by its label
	names := map[string]bool{}
	if r.asked != nil {
		r.File = r.asked.File
		r.stride = r.asked.Stride()
		for combination := range r.asked.Vary.Size() {
			order[strings.Join(r.asked.Vary.Settings(combination), " ")] = combination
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
			c.addNumber(0, run{filledIn: true}) // A shard that never saw the race has no such column.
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
		r.Remarks = append(r.Remarks, fmt.Sprintf(form, sweep.Unguard(name), largest))
	}
}

func (r *Report) findShares(name string) {
	if r.anyColumn(name, func(c *column) bool { return c.texts == nil }) {
		const form = "%s has more than %d different texts, so their shares are left out"
		r.Remarks = append(r.Remarks, fmt.Sprintf(form, sweep.Unguard(name), mostTexts))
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
		for words, runs := range c.texts {
			g.Shares[name][words] = Share{stats.Rate(runs, c.filled()), runs}
		}
	}
}

func (g *Group) takePopulations(sums map[string][]int64, runs int) {
	g.populations = map[string][]float64{}
	for race, counts := range sums {
		for _, count := range counts {
			g.populations[race] = append(g.populations[race], float64(count)/float64(max(1, runs)))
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
