// Package sweep plays a map on many seeds and settings, and writes a row of CSV
// for each run. The files are the same bytes however many cores made them, and
// however often they were stopped and resumed. Summing them up is left to package report.
package sweep

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
)

// Config says what to sweep.
type Config struct {
	session.Options
	Vary  vary.Grid
	Keys  session.Keys
	Turns int
	Seeds Seeds
	Shard Shard
	Jobs  int

	Out, Series   string // Series may be ""
	Resume, Force bool
	Progress      func(done, total int) // may be nil
	Notify        func(sentence string) // may be nil
}

// checkpointPeriod is the time between two writes of the notes, and so the most work that a kill can lose.
const checkpointPeriod = time.Second

type sweep struct {
	Config
	source *session.Source
	notes  *Notes
	table  *table
	series files.File
	due    time.Time // of the next checkpoint
}

// Run sweeps until it is done or ctx ends. It returns how many rows the file has, and how many it should.
// Both are 0 if it ended before it had changed any file.
func Run(ctx context.Context, config Config) (rows, total int, err error) {
	s := &sweep{Config: config}
	if err := s.prepare(ctx); err != nil {
		return 0, 0, err
	}
	claims, err := s.claim()
	if err != nil {
		return 0, 0, err
	}
	defer claims.Release()
	if err := s.open(ctx); err != nil {
		return 0, 0, err
	}
	// The rows and the sums are written apart, so after a kill either may be ahead.
	from := min(s.table.rows, s.notes.Runs)
	s.due = time.Now().Add(checkpointPeriod)
	err = pool.Run(ctx, s.Jobs, s.notes.Total()-from, s.workers(ctx, from),
		func(i int, t *trial) error { return s.store(from+i, t) })
	if writeErr := cmp.Or(s.checkpoint(), s.table.close()); writeErr != nil {
		err = writeErr
	}
	if s.series != nil {
		s.series.Close()
	}
	return s.table.rows, s.notes.Total(), err
}

// prepare finds the faults of the map and the settings before any file is touched.
func (s *sweep) prepare(ctx context.Context) (err error) {
	if s.source, err = session.ReadSource(s.Options); err != nil {
		return err
	}
	s.notes = &Notes{
		Format: notesFormat, Version: notesVersion,
		Seeds: s.Seeds, Shard: s.Shard, Series: s.seriesName(), Sums: NewSums(),
		Inputs: Inputs{
			File: s.File, Dir: s.Dir, Game: s.Game, Level: s.Level, Set: s.Set, Vary: s.Vary,
			Keys: s.Keys.String(), Turns: s.Turns, Limits: s.Limits.OrDefault(),
			Content: s.source.Digest, Program: session.ProgramDigest(),
		},
	}
	if float64(s.Vary.Size())*(float64(s.Seeds.Last-s.Seeds.First)+1) > mostRuns {
		return fault.Errorf("that is more than %d runs", mostRuns).Fix("Give fewer seeds, or vary less.")
	}
	for _, settings := range s.Vary.EachValue() {
		setup, err := s.source.Load(s.With(settings))
		if setup == nil {
			return s.Vary.Blame(err)
		}
		run, err := setup.Begin(s.Seeds.First, session.RunOptions{Poll: session.StopOn(ctx)})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if run == nil {
			return s.Vary.Blame(err)
		}
		s.notes.Content = text.Digest(s.notes.Content + setup.Project.TextsDigest())
		if s.notes.BlockMap.Rows == nil {
			s.notes.BlockMap = blockMapOf(run.World)
			s.notes.Title, s.notes.About, s.notes.Param = setup.Map.Title, setup.Map.About, setup.Map.Param
		}
	}
	return nil
}

// workers makes the pool's workers, whose job 0 is the run with the index from.
func (s *sweep) workers(ctx context.Context, from int) func() func(int) (*trial, error) {
	return func() func(int) (*trial, error) { return s.worker(ctx, from) }
}

// worker keeps the scripts of one combination loaded, since the next run nearly always has the same.
func (s *sweep) worker(ctx context.Context, from int) func(int) (*trial, error) {
	var setup *session.Setup
	loaded, charted := -1, Charted(s.Vary, MostLines)
	return func(i int) (t *trial, err error) {
		combination, seed := s.notes.Job(from + i)
		if combination != loaded {
			if setup, err = s.source.Load(s.With(s.Vary.Settings(combination))); setup == nil {
				return nil, s.Vary.Blame(err)
			}
			loaded = combination
		}
		t = &trial{notes: s.notes, values: s.Vary.Values(combination), seed: seed, populations: map[string][]int64{}}
		if hasCombination(charted, t.values) {
			t.curves = newRunCurves(s.notes.Inputs)
		}
		if s.Series != "" {
			t.series = &bytes.Buffer{}
		}
		return t, t.play(ctx, setup, s.Keys)
	}
}

// store adds the i-th run to whichever of the rows and the sums does not have it yet.
func (s *sweep) store(i int, t *trial) error {
	if i >= s.table.rows {
		if err := s.table.add(t.row); err != nil {
			return err
		}
	}
	if i >= s.notes.Runs {
		if err := s.addToSums(i, t); err != nil {
			return err
		}
	}
	s.showProgress(i + 1)
	began := time.Now()
	if !began.After(s.due) {
		return nil
	}
	err := s.checkpoint()
	// On a slow disk checkpoints come less often, so that they take at most a twentieth of the time.
	s.due = time.Now().Add(max(checkpointPeriod, 20*time.Since(began)))
	return err
}

// addToSums adds the i-th run to the series and to the notes.
func (s *sweep) addToSums(i int, t *trial) error {
	if s.series != nil {
		if _, err := s.series.Write(t.series.Bytes()); err != nil {
			return fault.Unwritable(s.Series, err)
		}
		s.notes.countSeries(t.series.Bytes())
	}
	if t.populations != nil {
		combination, _ := s.notes.Job(i)
		s.notes.Add(Sums{
			Populations: map[int]map[string][]int64{combination: t.populations},
			Counted:     map[int]int{combination: 1},
			Deaths:      t.deaths,
		})
		if t.curves != nil {
			s.notes.Add(Sums{Curves: map[int]Curves{combination: t.curves.Curves}})
		}
	}
	s.notes.Runs++
	return nil
}

func (s *sweep) showProgress(done int) {
	if s.Progress != nil {
		s.Progress(done, s.notes.Total())
	}
}

func (s *sweep) checkpoint() error {
	if err := s.table.flush(); err != nil {
		return err
	}
	return s.notes.write(s.Disk, s.Out)
}
