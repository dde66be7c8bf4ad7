package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/stats"
	"monsterm/engine/internal/sweep"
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

	metrics []string // in the order that they are shown
	stride  int
	sums    sweep.Sums
}

// Group is the runs of one combination.
type Group struct {
	Set   []string                  `json:"set"`
	Runs  int                       `json:"runs"`
	Rates map[string]stats.Estimate `json:"rates"` // of each status
	Means map[string]stats.Estimate `json:"means"` // of each column of numbers, over the runs without an error

	values      []string
	seeds       seedSet
	statuses    map[string]int
	columns     map[string]*column
	failed      map[string]*run // by cause
	stuck       *run
	populations map[string][]float64
}

// run is the one that stands for some like it.
type run struct {
	seed  uint64
	turns string
	words string
	value float64
	count int
}

// offer keeps the greater value, and among equals the lower seed, so that the order of the files does not matter.
func (r *run) offer(other run) *run {
	if r == nil {
		r = &other
	} else if other.value > r.value || other.value == r.value && other.seed < r.seed {
		other.count = r.count
		*r = other
	}
	r.count++
	return r
}

type column struct {
	stats.Sample
	least, most *run
}

// Odd is a seed that is worth a look.
type Odd struct {
	Kind    string   `json:"reason"` // error, stuck or extreme
	Seed    uint64   `json:"seed,string"`
	Set     []string `json:"set"`
	What    string   `json:"what"`
	Command string   `json:"command"`
	weight  float64
}

func newGroup(keys, cells []string) *Group {
	g := &Group{Set: []string{}, statuses: map[string]int{}, columns: map[string]*column{}, failed: map[string]*run{}}
	for i, key := range keys {
		g.values = append(g.values, sweep.Unguard(cells[i]))
		g.Set = append(g.Set, key+"="+g.values[i])
	}
	return g
}

func (g *Group) label() string { return strings.Join(g.Set, " ") }

var digits = regexp.MustCompile(`\b\d+(\.\d+)?\b[^:]`)

// add takes a row from its turns on.
func (g *Group) add(seed uint64, columns, cells []string) {
	const mostCauses = 20
	g.Runs++
	g.statuses[cells[1]]++
	for i, name := range columns {
		this := run{seed: seed, turns: cells[0], words: sweep.Unguard(cells[i])}
		switch n, err := strconv.ParseFloat(cells[i], 64); {
		case name == sweep.ErrorColumn && this.words != "":
			if cause := digits.ReplaceAllString(this.words, ""); g.failed[cause] != nil || len(g.failed) < mostCauses {
				g.failed[cause] = g.failed[cause].offer(this)
			}
		case name == sweep.FirstStuckColumn && this.words != "":
			g.stuck = g.stuck.offer(this)
		case err == nil && name != "hash" && cells[1] != "error" && math.Abs(n) < 1e150:
			c := cmp.Or(g.columns[name], &column{})
			c.Add(n)
			this.value = n
			c.most = c.most.offer(this)
			this.value = -n
			c.least, g.columns[name] = c.least.offer(this), c
		}
	}
}

var statuses = []string{"won", "lost", "error"}

func (r *reading) conclude() {
	order, names := map[string]int{}, map[string]bool{}
	if r.Report.sums, r.Odd = r.sums, []Odd{}; r.asked != nil {
		r.File, r.stride = r.asked.File, r.asked.Stride()
		for combination := range r.asked.Vary.Size() {
			order[strings.Join(r.asked.Vary.Settings(combination), " ")] = combination
		}
	}
	slices.SortStableFunc(r.Groups, func(a, b *Group) int { return order[a.label()] - order[b.label()] })
	for _, g := range r.Groups {
		for name := range g.columns {
			names[name] = true
		}
	}
	for _, g := range r.Groups {
		r.Errors, g.Rates, g.Means = r.Errors+g.statuses["error"], map[string]stats.Estimate{}, map[string]stats.Estimate{}
		for _, status := range statuses {
			g.Rates[status] = stats.Rate(g.statuses[status], g.Runs)
		}
		for name := range names {
			c := cmp.Or(g.columns[name], &column{})
			for strings.HasPrefix(name, sweep.CountPrefix) && c.Count < g.Runs-g.statuses["error"] {
				c.Add(0) // a shard that never saw the race has no such column
			}
			if c.Count > 0 {
				g.Means[name] = c.Mean()
			}
		}
		if combination, known := order[g.label()]; known {
			g.takePopulations(r.sums.Populations[combination], r.sums.Counted[combination])
		}
	}
	r.metrics = slices.SortedFunc(maps.Keys(names), sweep.ColumnOrder(nil))
	r.findOdd()
}

func (g *Group) takePopulations(sums map[string][]int64, runs int) {
	g.populations = map[string][]float64{}
	for race, counts := range sums {
		for _, count := range counts {
			g.populations[race] = append(g.populations[race], float64(count)/float64(max(1, runs)))
		}
	}
}

var firstRut = regexp.MustCompile(`#(\d+) .* in turn (\d+)$`)

func (r *reading) findOdd() {
	const eachKind = 5
	var failed, stuck, extreme []Odd
	for _, g := range r.Groups {
		for _, f := range g.failed {
			failed = append(failed, r.odd("error", g, f, fmt.Sprintf("%s (%d like it)", f.words, f.count), float64(f.count), "--turns", f.turns))
		}
		if s := g.stuck; s != nil && firstRut.MatchString(s.words) {
			m := firstRut.FindStringSubmatch(s.words)
			stuck = append(stuck, r.odd("stuck", g, s, fmt.Sprintf("%s (%d of %d runs have one)", s.words, s.count, g.Runs), float64(s.count), "--turns", m[2], "--why", m[1]))
		}
	}
	for _, name := range r.metrics {
		var farthest []Odd
		for _, g := range r.Groups {
			if c := g.columns[name]; c != nil && c.Deviation() > 0 && name != sweep.StuckColumn {
				for sign, e := range map[float64]*run{-1: c.least, 1: c.most} {
					what := fmt.Sprintf("%s is %s, and its mean %.4g", sweep.Unguard(name), e.words, c.Mean().Mean)
					farthest = append(farthest, r.odd("extreme", g, e, what, math.Round(1e6*math.Abs(sign*e.value-c.Mean().Mean)/c.Deviation()), "--turns", e.turns))
				}
			}
		}
		extreme = append(extreme, heaviest(farthest, 1)...)
	}
	r.Odd = slices.Concat(r.Odd, heaviest(failed, eachKind), heaviest(stuck, eachKind), heaviest(extreme, eachKind))
	if r.Odd == nil {
		r.Odd = []Odd{}
	}
}

func heaviest(all []Odd, most int) []Odd {
	slices.SortFunc(all, func(a, b Odd) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.Command, b.Command), cmp.Compare(a.What, b.What))
	})
	return all[:min(most, len(all))]
}

func (r *reading) odd(kind string, g *Group, e *run, what string, weight float64, flags ...string) Odd {
	o := sim.Options{File: "MAP"}
	if r.asked != nil {
		if o = r.asked.Options(); r.asked.Keys != "" {
			turns, _ := strconv.Atoi(flags[1])
			keys, _ := sim.ParseKeys(r.asked.Keys)
			if kind == "stuck" {
				keys = keys.First(turns)
			}
			flags = append([]string{"--keys", keys.String()}, flags...)
		}
	}
	return Odd{kind, e.seed, g.Set, what, o.With(g.Set).Command("play", e.seed, flags...), weight}
}

// metric is one thing that was measured, across the groups.
type metric struct {
	name      string
	rate      bool
	values    []*stats.Estimate // nil for a group that has none
	low, high float64           // of the scale
	constant  bool
}

func (r *Report) allMetrics() (all []metric) {
	for i, name := range slices.Concat(statuses, r.metrics) {
		m := metric{name: sweep.Unguard(name), rate: i < len(statuses), constant: true}
		var first *stats.Estimate
		for _, g := range r.Groups {
			e, has := map[bool]map[string]stats.Estimate{true: g.Rates, false: g.Means}[m.rate][name]
			if m.values = append(m.values, nil); has {
				first, m.values[len(m.values)-1] = cmp.Or(first, &e), &e
				m.low, m.high = min(m.low, e.Low), max(m.high, e.High)
				m.constant = m.constant && e.Mean == first.Mean && (m.rate && e.Mean == 0 || e.Low == e.High)
			}
		}
		if m.rate {
			m.high = 1
		}
		if first != nil && !(m.rate && m.constant) {
			all = append(all, m)
		}
	}
	return all
}

func (m metric) spell(e stats.Estimate) string {
	if m.rate {
		return e.Percent()
	}
	return e.String()
}

// races are those of the populations, each with its highest mean.
func (r *Report) races() (names []string, peaks map[string]float64) {
	peaks = map[string]float64{}
	for _, g := range r.Groups {
		for race, counts := range g.populations {
			if slices.Min(counts) != slices.Max(counts) || peaks[race] > 0 {
				peaks[race] = 0.001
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
