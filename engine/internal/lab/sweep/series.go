package sweep

import (
	"bufio"
	"bytes"
	"hash/crc32"
	"io"
	"path/filepath"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
)

// seriesName is the path of the series from the folder of the rows, so that the two can be moved together.
func (o Config) seriesName() string {
	if o.Series == "" {
		return ""
	}
	dir := o.Disk.Abs(filepath.Dir(o.Out))
	series := o.Disk.Abs(o.Series)
	name, _ := filepath.Rel(dir, series) // On another drive it goes without a name.
	return filepath.ToSlash(name)
}

func notTheSeries(path string) *fault.Error {
	return fault.Place{File: path}.Errorf("this is not the series that the sweep wrote").
		Fix("Give --series the file that it had, or start again with --force.")
}

// oldSeries is the part of a stopped sweep's series that is still to be compared. It is nil if there is no series.
type oldSeries struct {
	file files.File
	rest *bufio.Reader
}

// openOldSeries checks as much of the series as the notes cover, and returns the rest.
func (s *sweep) openOldSeries(old *Notes) (*oldSeries, error) {
	if s.Series == "" {
		return nil, nil
	}
	given, err := s.Disk.Stat(s.Series)
	ownPath := filepath.Join(filepath.Dir(s.Out), filepath.FromSlash(old.Series))
	if old.Series != "" && s.hasData(ownPath) {
		if !s.Disk.SameFile(ownPath, s.Series) {
			return nil, notTheSeries(s.Series).Fix("That is %s.", ownPath)
		}
	}
	if err != nil || given.Size() < old.SeriesBytes {
		return nil, notTheSeries(s.Series)
	}
	file, err := s.Disk.Open(s.Series)
	if err != nil {
		return nil, fault.Unreadable(s.Series, err)
	}
	series := &oldSeries{file, bufio.NewReader(file)}
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, io.NewSectionReader(file, 0, old.SeriesBytes))
	s.notes.SeriesCRC = sum.Sum32()
	switch {
	case err != nil:
		err = fault.Unreadable(s.Series, err)
	case old.Program != s.notes.Program:
		err = series.compare(s.seriesHeader())
	case old.SeriesCRC != s.notes.SeriesCRC:
		err = notTheSeries(s.Series)
	default:
		_, err = file.Seek(old.SeriesBytes, io.SeekStart)
	}
	if err != nil {
		series.close()
		return nil, err
	}
	return series, nil
}

// compare reads what should be these bytes. The file may end among them, and after a power cut it may end in zeros.
func (o *oldSeries) compare(want []byte) error {
	got := make([]byte, len(want))
	n, err := io.ReadFull(o.rest, got)
	if err != nil && err != io.EOF && err != io.ErrUnexpectedEOF {
		return fault.Unreadable(o.file.Name(), err)
	}
	if !bytes.HasPrefix(want, bytes.TrimRight(got[:n], "\x00")) {
		return notTheSeries(o.file.Name())
	}
	return nil
}

func (o *oldSeries) ended() bool {
	if o == nil {
		return true
	}
	next, err := o.rest.Peek(1)
	return err != nil || next[0] == 0
}

func (o *oldSeries) close() {
	if o != nil {
		o.file.Close()
	}
}
