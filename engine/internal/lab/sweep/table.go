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

// table is a sweep's CSV file. A run may bring a race or a measure that no earlier one had, and then the file is written anew with that column.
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
	t, in := &table{disk: disk, path: path, grid: n.Vary}, csv.NewReader(file)
	for last := make([]byte, 1); ; t.wholeBytes = in.InputOffset() {
		record, err := in.Read()
		if _, short := file.ReadAt(last, in.InputOffset()-1); err == io.EOF || short != nil || last[0] != '\n' {
			break
		}
		_, seed := n.Job(t.rows)
		if t.columns == nil && err == nil && len(record) > len(n.Vary) && record[len(n.Vary)] == leading[0] {
			t.columns = record
		} else if t.rows++; err != nil || t.columns == nil || t.rows > n.Total() || record[len(n.Vary)] != strconv.FormatUint(seed, 10) {
			return nil, fault.Place{File: path, Line: t.rows + min(1, len(t.columns))}.Errorf("this is not the row that the sweep wrote here").Fix("A file that has been edited cannot be resumed; start again with --force.")
		}
	}
	return t, nil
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

func (r row) record(columns []string) []string {
	record := make([]string, len(columns))
	for i, column := range columns {
		if record[i] = r[column]; record[i] == "" && strings.HasPrefix(column, CountPrefix) && r[ErrorColumn] == "" {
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
		if wider = slices.Compact(wider); len(wider) > mostColumns {
			return fault.Place{File: t.path}.Errorf("the runs have made more than %d columns", mostColumns).Fix("Give measure the same few names in every run.")
		} else if err := t.widen(wider); err != nil {
			return err
		}
	}
	if t.rows++; t.out.Write(r.record(t.columns)) != nil {
		return t.flush()
	}
	return nil
}

func (t *table) widen(columns []string) error {
	if err := t.close(); err != nil {
		return err
	}
	err := t.disk.Stream(t.path, func(to io.Writer) error {
		old, err := t.disk.Open(t.path)
		if err != nil {
			return err
		}
		defer old.Close()
		in, out, r := csv.NewReader(old), csv.NewWriter(to), row{}
		if _, err = in.Read(); err == nil {
			err = out.Write(columns)
		}
		for record, end := in.Read(); end != io.EOF && err == nil; record, end = in.Read() {
			for i := range min(len(record), len(t.columns)) {
				r[t.columns[i]] = record[i]
			}
			err = cmp.Or(end, out.Write(r.record(columns)))
		}
		out.Flush()
		return cmp.Or(err, out.Error())
	})
	t.columns = columns
	return cmp.Or(err, t.open())
}

func (t *table) flush() error {
	if t.out.Flush(); t.out.Error() != nil {
		return fault.Unwritable(t.path, t.out.Error())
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
