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
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/series"
)

// trial is one run, and all that is kept of it.
type trial struct {
	notes  *Notes   // shared between workers, so only the fields that never change are read
	values []string // of the varied settings
	seed   uint64

	row         row
	err         error              // of a script, which the row has too
	populations map[string][]int64 // by race; nil if the run failed
	deaths      map[int]int64      // by block of the map
	series      *bytes.Buffer      // nil if there is none
	curves      *runCurves         // nil if its combination is not charted

	census     []engine.Count
	turn       int          // the last that was observed, or -1
	samples    int          // the points that each population's curve has so far
	stuck      map[int]bool // the ids of the monsters that have been stuck
	firstStuck string       // describes the first of them
}

func (t *trial) play(ctx context.Context, setup *session.Setup, keys session.Keys) error {
	t.turn = -1
	run, err := setup.Begin(t.seed, session.RunOptions{
		Events:  t.countDeath,
		Passing: t.observe,
		History: keys.HistoryFor(session.DefaultHistory),
		Poll:    session.StopOn(ctx),
	})
	if err == nil {
		err = run.Follow(keys, t.notes.Turns, func() bool {
			t.observe(run.World)
			return true
		})
	}
	if errors.Is(err, session.ErrStopped) {
		return ctx.Err()
	}
	t.row = row{SeedColumn: strconv.FormatUint(t.seed, 10), TurnsColumn: "0", StatusColumn: "error"}
	for i, v := range t.notes.Vary {
		t.row[v.Key] = EscapeCell(t.values[i])
	}
	if run != nil {
		t.row[TurnsColumn] = strconv.Itoa(run.World.Turn())
	}
	if err != nil {
		e := fault.Of(t.notes.Vary.Blame(err))
		const longestMessage = 300
		t.row[ErrorColumn] = EscapeCell(text.Shorten(fmt.Sprintf("%v: %s", e.Place, e.Message()), longestMessage))
		t.populations, t.deaths = nil, nil
		t.err = err
	} else {
		t.fillRow(run.World)
	}
	return nil
}

func (t *trial) countDeath(w *engine.World, e engine.Event) {
	isDeath := e.Kind == engine.EventDeath || e.Kind == engine.EventRemove
	if !isDeath || e.Target == nil || w.Area() != state.StartArea { // The heat map is of that area.
		return
	}
	if t.deaths == nil {
		t.deaths = map[int]int64{}
	}
	t.deaths[t.notes.BlockMap.blockAt(e.Pos)]++
}

// observe is called at the start, and after each key and each turn. It takes note of each turn once, at its end.
func (t *trial) observe(w *engine.World) {
	if w.Turn() <= t.turn || !turnHasEnded(w) {
		return
	}
	t.turn = w.Turn()
	for m := range w.Monsters() {
		if m.Rut() != "" && !t.stuck[m.ID()] {
			if t.stuck == nil {
				t.stuck = map[int]bool{}
				t.firstStuck = fmt.Sprintf("%v %s in turn %d", m, m.Rut(), w.Turn())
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
	if t.curves != nil {
		t.curves.observe(w, t.census)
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
		record = append(record, EscapeCell(value))
	}
	record = append(record, strconv.FormatUint(t.seed, 10), strconv.Itoa(t.turn))
	now := series.Point{Score: w.Score(), Census: t.census, Measures: w.Measures()}
	for name, value := range seriesValues(now, slices.Sorted(maps.Keys(t.populations)), t.notes.Vary) {
		_ = out.Write(append(record, name, value)) // to memory
	}
}

func (t *trial) fillRow(w *engine.World) {
	t.census = w.Census(t.census)
	for t.samples <= t.notes.Turns/t.notes.Stride() { // A run that has ended keeps its last counts.
		t.sample()
	}
	if t.curves != nil {
		t.curves.end(w, t.census)
	}
	t.row[StatusColumn] = w.Status().String()
	t.row[scoreColumn] = number(w.Score())
	t.row[HashColumn] = escapeHash(text.Hash(w.Hash()))
	t.row[StuckColumn] = strconv.Itoa(len(t.stuck))
	t.row[FirstStuckColumn] = EscapeCell(t.firstStuck)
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
		t.row[measureColumn(name.Text(), t.notes.Vary)] = cell(value)
	}
}

const measurePrefix = "measure."

// measureColumn returns the name of a measure's column. It gets a prefix if another column has the measure's name.
func measureColumn(measure string, grid vary.Grid) string {
	if rank(measure, grid) != measureRank || strings.HasPrefix(measure, measurePrefix) {
		return measurePrefix + measure
	}
	return EscapeCell(measure)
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
		return EscapeCell(v.Text())
	case data.KindBool:
		if v.Bool() {
			return "1"
		}
		return "0"
	}
	return number(v.Number())
}
