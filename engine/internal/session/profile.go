package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script"
)

// Profile adds up the time that each of the scripts' functions takes, with the API's work for it.
// The time of a rule that it calls counts for that rule alone.
type Profile struct {
	began time.Time
	costs map[script.Callback]*cost
	total time.Duration // of all the costs
}

type cost struct {
	calls int
	time  time.Duration
}

// NewProfile starts the clock.
func NewProfile() *Profile { return &Profile{began: time.Now(), costs: map[script.Callback]*cost{}} }

func (p *Profile) time(of script.Callback) (stop func()) {
	if p.costs[of] == nil {
		p.costs[of] = &cost{}
	}
	c, began, totalBefore := p.costs[of], time.Now(), p.total
	return func() {
		nested := p.total - totalBefore
		own := time.Since(began) - nested
		c.calls++
		c.time += own
		p.total += own
	}
}

// String is a table, the slowest first, and then says which functions were not compiled.
func (p *Profile) String() string {
	whole := time.Since(p.began)
	slowestFirst := slices.SortedFunc(maps.Keys(p.costs), func(a, b script.Callback) int {
		return cmp.Compare(p.costs[b].time, p.costs[a].time)
	})
	share := func(part time.Duration) string {
		return fmt.Sprintf("%.0f%%\t%.1f", 100*part.Seconds()/whole.Seconds(), 1e3*part.Seconds())
	}
	table := text.Table(func(out *strings.Builder) {
		fmt.Fprintln(out, "share\tms\tcalls\tµs each\t")
		for _, of := range slowestFirst {
			c := p.costs[of]
			each := 1e6 * c.time.Seconds() / float64(c.calls)
			fmt.Fprintf(out, "%s\t%d\t%.2f\t%s in %s\n", share(c.time), c.calls, each, of.Function, of.File)
		}
		fmt.Fprintf(out, "%s\t\t\tthe engine, and this timing\n", share(whole-p.total))
	})
	return table + whatWasInterpreted(slowestFirst)
}

func whatWasInterpreted(callbacks []script.Callback) string {
	var lines strings.Builder
	for _, c := range callbacks {
		if c.WhyInterpreted != "" {
			fmt.Fprintf(&lines, "Not compiled: %s in %s, since %s.\n", c.Function, c.File, c.WhyInterpreted)
		}
	}
	return cmp.Or(lines.String(), "Every function was compiled.\n")
}
