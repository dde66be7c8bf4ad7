package sweep

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/vary"
)

// row is the cells of one run, by column.
type row map[string]string

// table is a sweep's CSV file. A run may bring a race or a measure that no earlier one had, and then
// the file is written anew with that column.
type table struct {
	disk       files.Disk
	path       string
	grid       vary.Grid
	columns    []string
	rows       int
	wholeBytes int64 // where the last whole row ended when the file was scanned
	file       files.File
	out        *csv.Writer
}

// create writes the header of a file without rows.
func (t *table) create() error {
	t.columns = slices.Concat(t.grid.Keys(), FixedColumns())
	if err := t.disk.Replace(t.path, header(t.columns)); err != nil {
		return err
	}
	return t.open()
}

func header(columns []string) []byte {
	var line bytes.Buffer
	_ = csv.NewWriter(&line).WriteAll([][]string{columns}) // to memory
	return line.Bytes()
}

// scanTable counts the rows that are whole, and changes nothing.
func scanTable(disk files.Disk, path string, n *Notes) (*table, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, fault.Unreadable(path, err)
	}
	defer file.Close()
	t := &table{disk: disk, path: path, grid: n.Vary}
	in := csv.NewReader(file)
	seedIndex := len(n.Vary)
	for {
		record, err := in.Read()
		if err == io.EOF || !endsLine(file, in.InputOffset()) {
			return t, nil
		}
		switch {
		case err != nil:
			return nil, t.editedFault()
		case t.columns == nil:
			if len(record) <= seedIndex || record[seedIndex] != SeedColumn {
				return nil, t.editedFault()
			}
			t.columns = record
		default:
			_, seed := n.Job(t.rows)
			if t.rows >= n.Total() || record[seedIndex] != strconv.FormatUint(seed, 10) {
				return nil, t.editedFault()
			}
			t.rows++
		}
		t.wholeBytes = in.InputOffset()
	}
}

// endsLine reports whether the byte before an offset is a newline.
func endsLine(file io.ReaderAt, offset int64) bool {
	var last [1]byte
	_, err := file.ReadAt(last[:], offset-1)
	return err == nil && last[0] == '\n'
}

// editedFault blames the line after those that have been scanned.
func (t *table) editedFault() error {
	line := t.rows + 1
	if t.columns != nil {
		line++ // for the header
	}
	return fault.Place{File: t.path, Line: line}.Errorf("this is not the row that the sweep wrote here").
		Fix("A file that has been edited cannot be resumed; start again with --force.")
}

// reopen cuts off a last row that is not whole, and goes on from there.
func (t *table) reopen() error {
	if t.columns == nil {
		return t.create()
	}
	return t.openAt(t.wholeBytes)
}

// open gets ready to add rows at the file's end.
func (t *table) open() error {
	info, err := t.disk.Stat(t.path)
	if err != nil {
		return fault.Unwritable(t.path, err)
	}
	return t.openAt(info.Size())
}

func (t *table) openAt(length int64) (err error) {
	if t.file, err = t.disk.Append(t.path, length); err != nil {
		return fault.Unwritable(t.path, err)
	}
	t.out = csv.NewWriter(t.file)
	return nil
}

// record returns the cells in the order of the columns. A race that a run never had counts 0, unless the run failed.
func (r row) record(columns []string) []string {
	record := make([]string, len(columns))
	for i, column := range columns {
		record[i] = r[column]
		if record[i] == "" && strings.HasPrefix(column, CountPrefix) && r[ErrorColumn] == "" {
			record[i] = "0"
		}
	}
	return record
}

// mostColumns is for a script that makes up a new name in every run.
const mostColumns = 1000

func (t *table) add(r row) error {
	known := 0
	for _, column := range t.columns {
		if _, has := r[column]; has {
			known++
		}
	}
	if known < len(r) {
		wider := slices.Concat(t.columns, slices.Collect(maps.Keys(r)))
		slices.SortFunc(wider, ColumnOrder(t.grid))
		wider = slices.Compact(wider)
		if len(wider) > mostColumns {
			return fault.Place{File: t.path}.Errorf("the runs have made more than %d columns", mostColumns).
				Fix("Give measure the same few names in every run.")
		}
		if err := t.widen(wider); err != nil {
			return err
		}
	}
	t.rows++
	if err := t.out.Write(r.record(t.columns)); err != nil {
		return t.flush() // which reports the same error as a fault
	}
	return nil
}

// widen writes the file anew with more columns.
func (t *table) widen(columns []string) error {
	if err := t.close(); err != nil {
		return err
	}
	err := t.disk.Stream(t.path, func(to io.Writer) error { return t.copyRows(to, columns) })
	t.columns = columns
	return cmp.Or(err, t.open())
}

// copyRows writes the header and the file's rows with other columns.
func (t *table) copyRows(to io.Writer, columns []string) error {
	old, err := t.disk.Open(t.path)
	if err != nil {
		return err
	}
	defer old.Close()
	in, out := csv.NewReader(old), csv.NewWriter(to)
	if _, err := in.Read(); err != nil { // the old header
		return err
	}
	if err := out.Write(columns); err != nil {
		return err
	}
	r := row{}
	for {
		record, err := in.Read()
		if err == io.EOF {
			out.Flush()
			return out.Error()
		}
		if err != nil {
			return err
		}
		for i := range min(len(record), len(t.columns)) {
			r[t.columns[i]] = record[i]
		}
		if err := out.Write(r.record(columns)); err != nil {
			return err
		}
	}
}

func (t *table) flush() error {
	t.out.Flush()
	if err := t.out.Error(); err != nil {
		return fault.Unwritable(t.path, err)
	}
	return nil
}

func (t *table) close() error {
	err := t.flush()
	if closing := t.file.Close(); err == nil && closing != nil {
		return fault.Unwritable(t.path, closing)
	}
	return err
}
