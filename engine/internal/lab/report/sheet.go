package report

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/sweep"
)

// sheet is a sweep's CSV file, as the sweep wrote it or as a spreadsheet has saved it again.
type sheet struct {
	path       string
	source     io.ReadSeeker
	separator  rune
	classicMac bool // its lines end in a carriage return alone, as Excel for Mac may save them
	headerLine int
	header     []string // as the file spells it
	columns    []string // as the sweep spells them; "" is a column without a name
}

// newSheet finds the header, which may have a title or a line such as "sep=;" above it.
func newSheet(file files.File) (*sheet, error) {
	const mostBytes = 1 << 20
	s := &sheet{path: file.Name(), source: file}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		all, err := io.ReadAll(file) // A pipe cannot be read twice.
		if err != nil {
			return nil, fault.Unreadable(s.path, err)
		}
		s.source = bytes.NewReader(all)
	}
	start, err := io.ReadAll(io.LimitReader(text.Decoding(s.source), mostBytes))
	if err != nil {
		return nil, fault.Unreadable(s.path, err)
	}
	s.classicMac = !bytes.Contains(start, []byte("\n"))
	if s.classicMac {
		start = bytes.ReplaceAll(start, []byte("\r"), []byte("\n"))
	}
	for line := range strings.Lines(string(start)) {
		s.headerLine++
		for _, s.separator = range ",;\t|" {
			s.header, _ = s.reader(strings.NewReader(line)).Read()
			if isHeader(trimCells(s.header)) {
				s.columns, err = columnNames(s.header)
				return s, s.place(s.headerLine).Or(err)
			}
		}
	}
	return nil, s.place(1).Errorf("this is not the header of a sweep's CSV, which has seed, turns and status").
		Fix("Give the file that --out named.")
}

func (s *sheet) place(line int) fault.Place { return fault.Place{File: s.path, Line: line} }

func (s *sheet) reader(source io.Reader) *csv.Reader {
	in := csv.NewReader(source)
	in.Comma = s.separator
	in.FieldsPerRecord = -1
	in.TrimLeadingSpace = s.separator != '\t'
	return in
}

func trimCells(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

// eachRow calls take with a cell for each column of each row, and gives its errors their line. It passes over blank
// rows, and over the header where files have been joined.
func (s *sheet) eachRow(take func(line int, cells []string) error) error {
	if _, err := s.source.Seek(0, io.SeekStart); err != nil {
		return fault.Unreadable(s.path, err)
	}
	decoded := text.Decoding(s.source)
	if s.classicMac {
		decoded = transform.NewReader(decoded, runes.Map(returnToNewline))
	}
	source := bufio.NewReader(decoded)
	for range s.headerLine {
		_, _ = source.ReadString('\n') // The next read meets the same error.
	}
	in := s.reader(source)
	for {
		cells, err := in.Read()
		bad, isBad := errors.AsType[*csv.ParseError](err)
		switch {
		case err == io.EOF:
			return nil
		case isBad:
			return s.place(s.headerLine + bad.Line).Or(errCutShort)
		case err != nil:
			return fault.Unreadable(s.path, err)
		case isBlank(trimCells(cells)) || slices.Equal(cells, s.header):
			continue
		}
		line, _ := in.FieldPos(0)
		line += s.headerLine
		cells, err = s.fit(cells)
		if err == nil {
			err = take(line, cells)
		}
		if err != nil {
			return s.place(line).Or(err)
		}
	}
}

func returnToNewline(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}

var errCutShort = fault.Errorf("this row is cut short or damaged").
	Fix("If the sweep was killed, sweep --resume mends it.")

// fit makes a row as long as the header. Spreadsheets add empty cells at the end, or leave them out.
func (s *sheet) fit(cells []string) ([]string, error) {
	if len(cells) > len(s.columns) && !isBlank(cells[len(s.columns):]) {
		return nil, fault.Errorf("this row has %d cells, and the header has %d", len(cells), len(s.columns)).
			Fix("A cell with %q in it must be in quotes.", s.separator)
	}
	for _, column := range s.columns[min(len(cells), len(s.columns)):] {
		if column != "" && column != sweep.FirstStuckColumn && column != sweep.ErrorColumn {
			return nil, errCutShort
		}
		cells = append(cells, "")
	}
	return cells[:len(s.columns)], nil
}
