package sweep

import (
	"os"

	"monsterm/engine/internal/disk"
	"monsterm/engine/internal/fault"
)

func occupied(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && (info.Size() > 0 || !info.Mode().IsRegular())
}

func (s *sweep) open() (err error) {
	if s.Resume && occupied(s.Out) {
		return s.reopen()
	}
	for _, path := range []string{s.Out, s.Series} {
		if occupied(path) && !s.Force {
			return fault.Place{File: path}.Errorf("this file is there already").Fix("Go on with it by --resume, replace it by --force, or choose another name.")
		}
	}
	if err := disk.Spares(NotesPath(s.Out), notesFormat, "sweep's notes"); err != nil {
		return err
	}
	if s.Series != "" {
		line := header(append(s.Vary.Keys(), "seed", "turn", "name", "value"))
		s.notes.SeriesBytes, err = int64(len(line)), disk.Replace(s.Series, line)
	}
	if err == nil && s.Force {
		err = disk.Replace(s.Out, nil) // so that the old rows never stand with the new notes
	}
	if err == nil {
		err = s.notes.write(s.Out)
	}
	if err == nil {
		s.table, err = newTable(s.Out, s.Vary)
	}
	if err != nil {
		return err
	}
	return s.openSeries()
}

func (s *sweep) reopen() error {
	old, err := ReadNotes(s.Out)
	const remedy = "Put that back, or start again with --force."
	switch place := (fault.Place{File: s.Out}); {
	case err != nil:
		return err
	case old == nil:
		return place.Errorf("%s is missing, so there is no telling what these rows are of", NotesPath(s.Out)).Fix(remedy)
	case old.Differs(s.notes.Question) != "":
		return place.Errorf("this sweep cannot be resumed, since %s has changed", old.Differs(s.notes.Question)).Fix(remedy)
	case old.Seeds != s.Seeds || old.Shard != s.Shard || (old.SeriesBytes > 0) != (s.Series != ""):
		return place.Errorf("this sweep cannot be resumed, since --seeds, --shard or --series has changed").Fix(remedy)
	}
	if s.notes.Sums = old.Sums; s.Series != "" {
		if info, err := os.Stat(s.Series); err != nil || info.Size() < old.SeriesBytes {
			return fault.Place{File: s.Series}.Errorf("this is not the series that the sweep wrote").Fix(remedy)
		} else if err := disk.Spares(s.Series, append(s.Vary.Keys(), "seed")[0]+",", "series"); err != nil {
			return err
		}
	}
	if s.table, err = resumeTable(s.Out, s.notes); err != nil {
		return err
	}
	return s.openSeries()
}

func (s *sweep) openSeries() (err error) {
	if s.Series == "" {
		return nil
	}
	if err = os.Truncate(s.Series, s.notes.SeriesBytes); err == nil {
		s.series, err = os.OpenFile(s.Series, os.O_WRONLY|os.O_APPEND, 0)
	}
	if err != nil {
		return fault.Unwritable(s.Series, err)
	}
	return nil
}
