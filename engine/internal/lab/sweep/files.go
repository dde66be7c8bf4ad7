package sweep

import (
	"context"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
)

// claim locks the sweep's files. What becomes of rows and a series that are there already is for open to decide.
func (s *sweep) claim() (*files.Claims, error) {
	return s.Disk.Claim(
		files.Output{Option: "--out", Path: s.Out},
		files.Output{
			Option: "the notes of --out", Path: NotesPath(s.Out),
			Sort: "sweep's notes", Wrote: files.StartsWith(`"format":\s*"` + notesFormat + `"`),
		},
		files.Output{Option: "--series", Path: s.Series},
	)
}

func (s *sweep) hasData(path string) bool {
	info, err := s.Disk.Stat(path)
	return err == nil && !info.IsDir() && info.Size() > 0
}

// open gets the files ready for more rows. It changes none of them until all have been checked.
func (s *sweep) open(ctx context.Context) (err error) {
	if s.Resume && s.hasData(s.Out) {
		err = s.resume(ctx)
	} else {
		err = s.create()
	}
	if err != nil || s.Series == "" {
		return err
	}
	s.series, err = s.Disk.Append(s.Series, s.notes.SeriesBytes)
	if err != nil {
		return fault.Unwritable(s.Series, err)
	}
	return nil
}

func (s *sweep) create() (err error) {
	for _, path := range []string{s.Out, s.Series} {
		if s.hasData(path) && !s.Force {
			return fault.Place{File: path}.Errorf("this file is there already").
				Fix("Go on with it by --resume, replace it by --force, or choose another name.")
		}
	}
	if s.Series != "" {
		s.notes.countSeries(s.seriesHeader())
		err = s.Disk.Replace(s.Series, s.seriesHeader())
	}
	if err == nil && s.Force {
		err = s.Disk.Replace(s.Out, nil) // so that the old rows are never on disk beside the new notes
	}
	if err == nil {
		err = s.notes.write(s.Disk, s.Out)
	}
	if err != nil {
		return err
	}
	s.table = &table{disk: s.Disk, path: s.Out, grid: s.Vary}
	return s.table.create()
}

func (s *sweep) seriesHeader() []byte {
	return header(append(s.Vary.Keys(), seriesColumns...))
}
