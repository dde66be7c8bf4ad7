package sweep

import (
	"context"
	"errors"
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/base/text"
)

const startAgain = "Put that back, or start again with --force."

// resume takes up the files of a sweep that was stopped, if they are what this sweep would have written.
func (s *sweep) resume(ctx context.Context) error {
	old, err := s.readOldNotes()
	if err != nil {
		return err
	}
	table, err := scanTable(s.Disk, s.Out, s.notes)
	if err != nil {
		return err
	}
	s.notes.Sums, s.notes.EarlierContent = old.Sums, old.EarlierContent
	if err := s.verify(ctx, old, table); err != nil {
		return err
	}
	if old.Program != s.notes.Program {
		s.notes.EarlierContent = append(s.notes.EarlierContent, old.Content)
	}
	// The notes go first, so that they never name the old program alone beside rows of the new one.
	if err := s.notes.write(s.Disk, s.Out); err != nil {
		return err
	}
	s.table = table
	return table.reopen()
}

// readOldNotes returns the notes on disk, if they are those of this sweep.
func (s *sweep) readOldNotes() (*Notes, error) {
	old, err := ReadNotes(s.Disk, s.Out)
	if err != nil {
		return nil, err
	}
	place := fault.Place{File: s.Out}
	if old == nil {
		return nil, place.Errorf("%s is missing, so there is no telling what these rows are of", NotesPath(s.Out)).
			Fix(startAgain)
	}
	changed := old.settingThatDiffers(s.notes.Inputs)
	if changed == "" && old.Program == s.notes.Program && old.Content != s.notes.Content {
		changed = contentDescription
	}
	hadSeries, hasSeries := old.SeriesBytes > 0, s.Series != ""
	if changed == "" && (old.Seeds != s.Seeds || old.Shard != s.Shard || hadSeries != hasSeries) {
		changed = "--seeds, --shard or --series"
	}
	if changed != "" {
		return nil, place.Errorf("this sweep cannot be resumed, since %s has changed", changed).Fix(startAgain)
	}
	return old, nil
}

// errVerified ends the replaying once there is nothing left to compare.
var errVerified = errors.New("verified")

// verify plays again the runs that the notes do not cover, and compares them with the files. After a kill those
// are the runs at the end of the series. If another version of the program began the sweep they are all the runs:
// its digest covers its own rules and built-in files, and so cannot tell whether the project has changed.
func (s *sweep) verify(ctx context.Context, old *Notes, table *table) error {
	first, rowsToCheck := old.Runs, 0
	if old.Program != s.notes.Program {
		first, rowsToCheck = 0, table.rows
	}
	series, err := s.openOldSeries(old)
	if err != nil {
		return err
	}
	defer series.close()
	file, err := s.Disk.Open(s.Out)
	if err != nil {
		return fault.Unreadable(s.Out, err)
	}
	defer file.Close()
	rows := table.readBack(file)
	if rowsToCheck > 0 && s.Notify != nil {
		const form = "Another version of monsterm began %s. Checking that its %s would be the same with this one."
		s.Notify(fmt.Sprintf(form, s.Out, text.Count(rowsToCheck, "row")))
	}
	compare := func(i int, t *trial) error {
		if first+i < rowsToCheck {
			if err := rows.compare(t.row); err != nil {
				return err
			}
		}
		if t.series != nil {
			if err := series.compare(t.series.Bytes()); err != nil {
				return err
			}
		}
		s.showProgress(first + i + 1)
		if first+i+1 >= rowsToCheck && series.ended() {
			return errVerified
		}
		return nil
	}
	if rowsToCheck > 0 || !series.ended() {
		err = pool.Run(ctx, s.Jobs, s.notes.Total()-first, s.workers(ctx, first), compare)
	}
	if err != nil && err != errVerified {
		return err
	}
	if !series.ended() {
		return notTheSeries(s.Series)
	}
	return nil
}
