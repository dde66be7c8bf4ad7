package report

import (
	"regexp"
	"strings"

	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/sweep"
)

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
	failed      map[string]example // by cause
	stuck       example
	populations map[string][]float64
	counted     int // the runs that are in the populations
	curves      sweep.Curves
}

// Share is how often a measure had one text.
type Share struct {
	stats.Estimate
	Runs int `json:"runs"`
}

// example is one run that stands for count runs that are alike.
type example struct {
	seed     uint64
	turns    string
	text     string // its cell
	count    int
	filledIn bool // it is a 0 for a column that its file lacks, and has no seed
}

// add counts one more. The lowest seed stands for them, so that the order of the files does not matter.
func (e *example) add(other example) {
	count := e.count + 1
	if e.count == 0 || other.seed < e.seed && !other.filledIn {
		*e = other
	}
	e.count = count
}

func newGroup(keys, values []string) *Group {
	g := &Group{
		Set: []string{}, Rates: map[string]stats.Estimate{}, Means: map[string]stats.Estimate{},
		Measured: map[string]int{}, values: values,
		statuses: map[string]int{}, columns: map[string]*column{}, failed: map[string]example{},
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
		this := example{seed: row.seed, turns: row.turns, text: result.cell}
		switch {
		case result.column == sweep.ErrorColumn:
			this.text = sweep.UnescapeCell(this.text)
			g.addFailure(this)
		case result.column == sweep.FirstStuckColumn:
			this.text = sweep.UnescapeCell(this.text)
			g.stuck.add(this)
		case row.status != "error":
			g.column(result.column).add(this)
		}
	}
}

var numberInMessage = regexp.MustCompile(`\b\d+(\.\d+)?\b[^:]`)

// addFailure counts errors as alike if they differ only in their numbers.
func (g *Group) addFailure(this example) {
	const mostCauses = 20
	cause := numberInMessage.ReplaceAllString(this.text, "")
	alike, known := g.failed[cause]
	if known || len(g.failed) < mostCauses {
		alike.add(this)
		g.failed[cause] = alike
	}
}

func (g *Group) takePopulations(sums map[string][]int64, runs int) {
	g.counted = runs
	g.populations = map[string][]float64{}
	for race, counts := range sums {
		for _, count := range counts {
			g.populations[race] = append(g.populations[race], float64(count)/float64(max(1, runs)))
		}
	}
}
