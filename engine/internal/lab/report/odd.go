package report

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"

	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/session"
)

// Odd is a seed that is worth a look.
type Odd struct {
	Kind    string   `json:"reason"` // error, stuck or extreme
	Seed    uint64   `json:"seed,string"`
	Set     []string `json:"set"`
	What    string   `json:"what"`
	Command string   `json:"command"`

	weight float64 // how much it stands out among those of its kind
	cause  string  // of an error
}

// findOdd lists a few seeds of each kind, by falling weight. A seed is listed once, unless it has errors of two causes.
func (r *builder) findOdd() {
	const eachKind = 5
	r.Odd = []Odd{}
	for _, candidates := range [][]Odd{r.failedRuns(), r.stuckRuns(), r.outliers()} {
		slices.SortFunc(candidates, func(a, b Odd) int {
			return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.Seed, b.Seed),
				cmp.Compare(a.Command, b.Command), cmp.Compare(a.What, b.What))
		})
		room := eachKind
		for _, o := range candidates {
			i := slices.IndexFunc(r.Odd, o.repeats)
			if i < 0 && room > 0 {
				r.Odd = append(r.Odd, o)
				room--
			} else if i >= 0 && slices.Equal(r.Odd[i].Set, o.Set) {
				r.Odd[i].What += "; " + o.What
			}
		}
	}
}

func (o Odd) repeats(listed Odd) bool {
	return o.Seed == listed.Seed && (o.cause == "" || o.cause == listed.cause)
}

func (r *builder) failedRuns() (all []Odd) {
	for _, g := range r.Groups {
		for cause, f := range g.failed {
			o := r.odd("error", g, f.seed, f.turns)
			o.What = fmt.Sprintf("%s (%d like it)", f.text, f.count)
			o.weight = float64(f.count)
			o.cause = cause
			all = append(all, o)
		}
	}
	return all
}

var stuckCell = regexp.MustCompile(`#(\d+) .* in turn (\d+)$`)

func (r *builder) stuckRuns() (all []Odd) {
	for _, g := range r.Groups {
		match := stuckCell.FindStringSubmatch(g.stuck.text)
		if match == nil {
			continue
		}
		id, turn := match[1], match[2]
		o := r.odd("stuck", g, g.stuck.seed, turn, "--why", id)
		o.What = fmt.Sprintf("%s (%d of %d runs have one)", g.stuck.text, g.stuck.count, g.Runs)
		o.weight = float64(g.stuck.count)
		all = append(all, o)
	}
	return all
}

func (r *builder) outliers() (all []Odd) {
	for _, name := range r.names {
		if name == sweep.StuckColumn {
			continue
		}
		for _, g := range r.Groups {
			c := g.column(name)
			for _, e := range []extreme{c.least, c.most} {
				if !c.isOutlier(e, len(r.Groups)) {
					continue
				}
				mean := c.Mean()
				o := r.odd("extreme", g, e.seed, e.turns)
				o.What = fmt.Sprintf("%s is %s, and its mean %s",
					sweep.UnescapeCell(name), stats.Number(e.value), mean.Format(mean.Mean))
				// Rounding keeps the order the same, whichever shard was added up first.
				o.weight = math.Round(1e6 * math.Abs(e.value-mean.Mean) / c.Deviation())
				all = append(all, o)
			}
		}
	}
	return all
}

// isOutlier reports whether a value is rare, differs from the mean by enough to matter, and lies farther out than
// chance would put it in any of so many combinations.
func (c *column) isOutlier(e extreme, combinations int) bool {
	const fewestRuns, leastDifference, mostChance = 8, 0.05, 0.01
	mostAlike := c.Count / 100
	if !c.onlyZerosAndOnes() {
		mostAlike = max(1, mostAlike)
	}
	mean := c.Mean().Mean
	rare := c.Count >= fewestRuns && e.count <= mostAlike && !e.filledIn
	matters := math.Abs(e.value-mean) >= leastDifference*math.Abs(mean)
	return rare && matters && c.OutlierChance(e.value)*float64(combinations) < mostChance
}

// odd returns an entry with the command that shows the run at a turn.
func (r *builder) odd(kind string, g *Group, seed uint64, turn string, flags ...string) Odd {
	o := session.Options{File: "MAP"}
	flags = append([]string{"--turns", turn}, flags...)
	if r.firstNotes != nil {
		o = r.firstNotes.Options()
	}
	if r.firstNotes != nil && r.firstNotes.Keys != "" {
		keys, _ := session.ParseKeys(r.firstNotes.Keys)
		if kind == "stuck" {
			turns, _ := strconv.Atoi(turn)
			keys = keys.First(turns)
		}
		flags = append([]string{"--keys", keys.String()}, flags...)
	}
	return Odd{Kind: kind, Seed: seed, Set: g.Set, Command: o.With(g.Set).Command("play", seed, flags...)}
}
