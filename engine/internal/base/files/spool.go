package files

import (
	"bytes"
	"io"
)

// spoolBuffer is how much a Spool holds in memory.
const spoolBuffer = 1 << 20

// Spool holds bytes that are wanted again later, and that may be too many for memory. What does not fit its
// buffer goes to a temporary file, which the system removes however the program ends.
type Spool struct {
	disk   Disk
	file   File
	onDisk int64  // how many bytes are in the file
	rest   []byte // those after them
}

// NewSpool returns an empty Spool.
func (d Disk) NewSpool() *Spool { return &Spool{disk: d} }

// WriteAt puts p at an offset, and drops all that came after that. If it fails, what came before is kept.
func (s *Spool) WriteAt(p []byte, offset int64) error {
	s.onDisk = min(s.onDisk, offset)
	s.rest = append(s.rest[:offset-s.onDisk], p...)
	if len(s.rest) < spoolBuffer {
		return nil
	}
	if s.file == nil {
		file, err := s.disk.system().Temporary()
		if err != nil {
			return err
		}
		s.file = file
	}
	if _, err := s.file.WriteAt(s.rest, s.onDisk); err != nil {
		return err
	}
	s.onDisk += int64(len(s.rest))
	s.rest = s.rest[:0]
	return nil
}

// First reads so many bytes from the start.
func (s *Spool) First(count int64) io.Reader {
	whole := io.MultiReader(io.NewSectionReader(s.file, 0, s.onDisk), bytes.NewReader(s.rest))
	return io.LimitReader(whole, count)
}
