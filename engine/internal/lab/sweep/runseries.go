package sweep

import (
	"encoding/csv"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/series"
)

// RunSeriesSignature matches the start of the series of one run, in either layout.
const RunSeriesSignature = `^(seed,turn,name,value\n|turn,score[,\n])`

// RunSeries writes the series of a single run.
type RunSeries struct {
	Wide   bool // a row for each turn, in place of a sweep's row for each value
	Undoes bool // The run may go back, so no row can be written before its end.

	out   *csv.Writer
	seed  uint64
	turns int             // one more than the last turn that was noted
	held  []series.Point  // those that are not written yet
	races map[string]bool // those of the points that are written
}

// NewRunSeries returns one that writes to out. End must be called.
func NewRunSeries(out io.Writer) *RunSeries {
	return &RunSeries{out: csv.NewWriter(out)}
}

// Observe is called at the start, and after each key and each turn. It takes note of each turn once, at its end.
func (s *RunSeries) Observe(w *engine.World) {
	s.seed = w.Seed()
	if w.Turn() < s.turns || !turnHasEnded(w) {
		return
	}
	s.turns = w.Turn() + 1
	s.held = append(s.held, series.PointOf(w))
	if !s.Wide && !s.Undoes {
		s.writeLong()
	}
}

// Rewound drops the turns that an undo has taken back.
func (s *RunSeries) Rewound(w *engine.World) {
	s.turns = min(s.turns, w.Turn())
	for len(s.held) > 0 && s.held[len(s.held)-1].Turn >= s.turns {
		s.held = s.held[:len(s.held)-1]
	}
}

// End writes what has been held back, and returns the first error of any write.
func (s *RunSeries) End() error {
	if s.Wide {
		s.writeWide()
	} else {
		s.writeLong()
	}
	s.out.Flush()
	return s.out.Error()
}

// write leaves an error for End to find.
func (s *RunSeries) write(cells ...string) { _ = s.out.Write(cells) }

func (s *RunSeries) writeLong() {
	if s.races == nil {
		s.races = map[string]bool{}
		s.write(seriesColumns...)
	}
	seed := strconv.FormatUint(s.seed, 10)
	for _, p := range s.held {
		for _, c := range p.Census {
			s.races[c.Race.Name] = true
		}
		for name, value := range seriesValues(p, slices.Sorted(maps.Keys(s.races)), nil) {
			s.write(seed, strconv.Itoa(p.Turn), name, value)
		}
	}
	s.held = s.held[:0]
}

func (s *RunSeries) writeWide() {
	races, measures := map[string]bool{}, map[string]bool{}
	for _, p := range s.held {
		for _, c := range p.Census {
			races[c.Race.Name] = true
		}
		for name := range p.Measures.All() {
			measures[measureColumn(name.Text(), nil)] = true
		}
	}
	raceNames := slices.Sorted(maps.Keys(races))
	columns := []string{scoreColumn}
	for _, race := range raceNames {
		columns = append(columns, CountPrefix+race)
	}
	columns = append(columns, slices.Sorted(maps.Keys(measures))...)
	headings := slices.Clone(columns)
	if i := slices.Index(headings, turnColumn); i >= 0 {
		headings[i] = measurePrefix + turnColumn
	}
	s.write(append([]string{turnColumn}, headings...)...)
	for _, p := range s.held {
		values := maps.Collect(seriesValues(p, raceNames, nil))
		cells := []string{strconv.Itoa(p.Turn)}
		for _, column := range columns {
			cells = append(cells, values[column])
		}
		s.write(cells...)
	}
}

const turnColumn = "turn"

// seriesColumns come after those of the varied settings.
var seriesColumns = []string{SeedColumn, turnColumn, "name", "value"}

// turnHasEnded is false while a fast player has yet to act again.
func turnHasEnded(w *engine.World) bool {
	return !w.Inside(state.Access).TurnIsOpen() || w.Status() != engine.Running
}

// seriesValues yields the name and the cell of a turn's score, of the count of each of these races, and of each
// measure.
func seriesValues(p series.Point, races []string, grid vary.Grid) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		if !yield(scoreColumn, number(p.Score)) {
			return
		}
		for _, race := range races {
			if !yield(CountPrefix+race, strconv.Itoa(alive(p.Census, race))) {
				return
			}
		}
		for name, value := range p.Measures.All() {
			if !yield(measureColumn(name.Text(), grid), cell(value)) {
				return
			}
		}
	}
}

func alive(census []engine.Count, race string) (count int) {
	for _, c := range census {
		if c.Race.Name == race {
			count += c.Number
		}
	}
	return count
}
