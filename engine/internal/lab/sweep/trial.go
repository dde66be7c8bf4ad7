package sweep

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/session"
)

// trial is one run, and all that is kept of it.
type trial struct {
	notes  *Notes // of which only what never changes is read
	values []string
	seed   uint64

	row         row
	populations map[string][]int64
	deaths      map[int]int64
	series      *bytes.Buffer // nil if there is none

	census   []engine.Count
	turn     int // the last that was looked at
	samples  int
	stuck    map[int]bool
	firstRut string
}

func (t *trial) play(ctx context.Context, setup *session.Setup, keys session.Keys) error {
	runOptions := session.RunOptions{Events: t.see, History: keys.HistoryFor(session.DefaultHistory), Poll: session.StopOn(ctx)}
	run, err := setup.Begin(t.seed, runOptions)
	if t.turn = -1; err == nil {
		err = run.Follow(keys, t.notes.Turns, func() bool {
			t.look(run.World)
			return true
		})
	}
	if errors.Is(err, session.ErrStopped) {
		return ctx.Err()
	}
	t.row = row{SeedColumn: strconv.FormatUint(t.seed, 10), TurnsColumn: "0", StatusColumn: "error"}
	for i, v := range t.notes.Vary {
		t.row[v.Key] = guard(t.values[i])
	}
	if run != nil {
		t.row[TurnsColumn] = strconv.Itoa(run.World.Turn())
	}
	if err != nil {
		e := fault.Of(t.notes.Vary.Blame(err))
		t.row[ErrorColumn], t.populations, t.deaths = guard(text.Shorten(fmt.Sprintf("%v: %s", e.Place, e.Message()), 300)), nil, nil
	} else {
		t.conclude(run.World)
	}
	return nil
}

func (t *trial) see(_ *engine.World, e engine.Event) {
	if plan := &t.notes.Plan; (e.Kind == engine.EventDeath || e.Kind == engine.EventRemove) && e.Target != nil {
		if t.deaths == nil {
			t.deaths = map[int]int64{}
		}
		t.deaths[min((e.Pos.Y-1)/plan.Block, len(plan.Rows)-1)*len(plan.Rows[0])+min((e.Pos.X-1)/plan.Block, len(plan.Rows[0])-1)]++
	}
}

// look comes at the start and after each key.
func (t *trial) look(w *engine.World) {
	if w.Turn() <= t.turn {
		return
	}
	t.turn = w.Turn()
	for m := range w.Monsters() {
		if m.Rut() != "" && !t.stuck[m.ID()] {
			if t.stuck == nil {
				t.stuck, t.firstRut = map[int]bool{}, fmt.Sprintf("%v %s in turn %d", m, m.Rut(), w.Turn())
			}
			t.stuck[m.ID()] = true
		}
	}
	sampled := t.turn == t.samples*t.notes.Stride() && t.turn <= t.notes.Turns
	t.census = w.Census(t.census)
	for _, c := range t.census {
		t.curve(c.Race.Name) // so that a race that comes and goes between two samples is known
	}
	if sampled {
		t.sample()
	}
	if t.series != nil {
		t.writeSeries(w)
	}
}

func (t *trial) sample() {
	for _, c := range t.census {
		t.curve(c.Race.Name)[t.samples] += int64(c.Number)
	}
	t.samples++
}

func (t *trial) curve(race string) []int64 {
	if t.populations[race] == nil {
		t.populations[race] = make([]int64, t.notes.Turns/t.notes.Stride()+1)
	}
	return t.populations[race]
}

func (t *trial) writeSeries(w *engine.World) {
	out := csv.NewWriter(t.series)
	defer out.Flush()
	record := make([]string, 0, len(t.values)+4)
	for _, value := range t.values {
		record = append(record, guard(value))
	}
	record = append(record, strconv.FormatUint(t.seed, 10), strconv.Itoa(t.turn))
	write := func(name, value string) { _ = out.Write(append(record, name, value)) } // to memory
	write("score", number(w.Score()))
	for _, race := range slices.Sorted(maps.Keys(t.populations)) {
		write(CountPrefix+race, strconv.Itoa(t.alive(race)))
	}
	for name, value := range w.Measures().All() {
		write(t.column(name.Text()), cell(value))
	}
}

func (t *trial) alive(race string) int {
	if i := slices.IndexFunc(t.census, func(c engine.Count) bool { return c.Race.Name == race }); i >= 0 {
		return t.census[i].Number
	}
	return 0
}

func (t *trial) conclude(w *engine.World) {
	for t.census = w.Census(t.census); t.samples <= t.notes.Turns/t.notes.Stride(); {
		t.sample()
	}
	t.row[StatusColumn], t.row[scoreColumn] = w.Status().String(), number(w.Score())
	t.row[HashColumn] = guardHash(text.Hash(w.Hash()))
	t.row[StuckColumn], t.row[FirstStuckColumn] = strconv.Itoa(len(t.stuck)), guard(t.firstRut)
	if w.Player() != nil && !w.Rules().NoCombat {
		t.row[hpColumn] = strconv.Itoa(w.Player().HP())
	}
	for race := range t.populations {
		t.row[CountPrefix+race] = "0"
	}
	for _, c := range t.census {
		t.row[CountPrefix+c.Race.Name] = strconv.Itoa(c.Number)
	}
	for name, value := range w.Measures().All() {
		t.row[t.column(name.Text())] = cell(value)
	}
}

// column is a measure's, which gives way to any other of its name.
func (t *trial) column(measure string) string {
	if rank(measure, t.notes.Vary) != measureRank || strings.HasPrefix(measure, "measure.") {
		return "measure." + measure
	}
	return guard(measure)
}

func number(n float64) string {
	if n == math.Trunc(n) && math.Abs(n) < 1e15 {
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatFloat(n, 'g', -1, 64)
}

// cell spells true and false as 1 and 0, so that their mean is a rate.
func cell(v data.Value) string {
	switch v.Kind() {
	case data.KindString:
		return guard(v.Text())
	case data.KindBool:
		return map[bool]string{true: "1", false: "0"}[v.Bool()]
	}
	return number(v.Number())
}
