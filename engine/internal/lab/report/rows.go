package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lab/sweep"
)

// row is one run, with its cells as the sweep would have spelt them.
type row struct {
	seed          uint64
	turns, status string
	values        []string // of the varied settings
	results       []result // its turns, and each other cell that there is to sum up
}

type result struct{ column, cell string }

// rowReader turns the cells of one file into rows.
type rowReader struct {
	*sheet
	keys     []int               // the columns of the varied settings
	typed    map[int]*typedValue // by column, if there are notes
	notation *notation           // or nil
}

func (r *builder) readRows(path string, notes *sweep.Notes) error {
	file, err := r.disk.Open(path)
	if err != nil {
		return fault.Unreadable(path, err)
	}
	defer file.Close()
	s, err := newSheet(file)
	if err != nil {
		return err
	}
	in, err := r.newRowReader(s, notes)
	if err != nil {
		return err
	}
	remarks, err := in.detectNotation()
	if err != nil {
		return err
	}
	r.Remarks = append(r.Remarks, remarks...)
	return s.eachRow(func(_ int, cells []string) error {
		row, err := in.read(cells)
		if err != nil {
			return err
		}
		return r.addRow(row)
	})
}

func (r *builder) newRowReader(s *sheet, notes *sweep.Notes) (*rowReader, error) {
	keys := guessKeys(s.columns)
	if notes != nil {
		keys = notes.Vary.Keys()
	}
	if r.firstFile == "" {
		r.Keys = append([]string{}, keys...) // not nil, so that JSON shows a list
		r.firstFile = s.path
	}
	in := &rowReader{sheet: s, typed: map[int]*typedValue{}}
	var found bool
	in.keys, found = s.findKeys(r.Keys)
	if !found && s.path == r.firstFile {
		return nil, s.place(s.headerLine).Errorf("the sweep varied %s, and not each has a column here",
			strings.Join(r.Keys, ", ")).Fix(useTheOriginal)
	}
	if !found || len(keys) != len(r.Keys) {
		return nil, mismatch(s.path, r.firstFile, "--vary")
	}
	if notes != nil {
		for _, v := range notes.Vary {
			in.typed[slices.Index(s.columns, v.Key)] = newTypedValue(v.Values)
		}
	}
	return in, nil
}

// detectNotation reads the whole file to find its notation, since a cell such as 3.151 does not tell by itself.
func (in *rowReader) detectNotation() (remarks []string, err error) {
	columns := make([]evidence, len(in.columns))
	err = in.eachRow(func(line int, cells []string) error {
		for i, cell := range cells {
			column := in.columns[i]
			if cell != "" && column != "" && !sweep.HoldsText(column) && in.typed[i].find(cell) == "" {
				columns[i].add(sampleCell{line, column, cell}, sweep.HoldsWholeNumbers(column))
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	in.notation, remarks, err = in.chooseNotation(columns)
	return remarks, err
}

// plain spells a number as the sweep would have, and leaves anything else as it is.
func (in *rowReader) plain(cell string) string {
	if in.notation == nil || isDigits(cell) {
		return cell
	}
	return cmp.Or(in.notation.read(cell), cell)
}

// noValue is what R, pandas and spreadsheets write for an empty cell, and the sweep for a score that has overflowed.
var noValue = []string{"NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "+Inf", "-Inf"}

func (in *rowReader) read(cells []string) (r row, err error) {
	for _, i := range in.keys {
		r.values = append(r.values, cmp.Or(in.typed[i].find(cells[i]), sweep.UnescapeCell(in.plain(cells[i]))))
	}
	for i, cell := range cells {
		switch column := in.columns[i]; {
		case column == sweep.SeedColumn:
			r.seed, err = readSeed(in.plain(cell))
		case column == sweep.StatusColumn:
			r.status, err = readStatus(cell)
		case cell == "" || column == "" || column == sweep.HashColumn || slices.Contains(in.keys, i):
		case sweep.IsMeasure(column):
			r.results = append(r.results, result{column, in.plain(cell)})
		case slices.Contains(noValue, cell):
		case sweep.HoldsText(column):
			r.results = append(r.results, result{column, cell})
		default:
			err = r.addNumber(column, in.plain(cell))
		}
		if err != nil {
			return r, err
		}
	}
	return r, nil
}

const useTheOriginal = "Use the file as the sweep wrote it."

// addNumber takes the cell of a column that can hold nothing but numbers.
func (r *row) addNumber(column, cell string) error {
	n, isNumber := readNumber(cell)
	if !isNumber {
		return fault.Errorf("%s is %q, which is no number", column, cell).Fix(useTheOriginal)
	}
	if sweep.HoldsWholeNumbers(column) && !isWhole(cell) {
		return fault.Errorf("%s is %q, which is no whole number", column, cell).Fix(useTheOriginal)
	}
	if column == sweep.TurnsColumn {
		r.turns = strconv.FormatFloat(n, 'f', 0, 64)
	}
	r.results = append(r.results, result{column, cell})
	return nil
}

func readSeed(cell string) (uint64, error) {
	digits, decimals, _ := strings.Cut(cell, ".")
	seed, err := strconv.ParseUint(digits, 10, 64)
	switch {
	case err == nil && strings.Trim(decimals, "0") == "":
		return seed, nil
	case isWhole(strings.Replace(cell, ",", ".", 1)) && strings.ContainsAny(cell, "eE"):
		return 0, fault.Errorf("a spreadsheet has rounded the seed to %s", cell).Fix(useTheOriginal)
	}
	return 0, fault.Errorf("this row has no seed, but %q", cell).Fix(useTheOriginal)
}

func readStatus(cell string) (string, error) {
	status := strings.ToLower(cell)
	if status != "running" && !slices.Contains(statuses, status) {
		return "", fault.Errorf("this row has no status, but %q", cell).Fix(useTheOriginal)
	}
	return status, nil
}

func (r *builder) addRow(row row) error {
	name := valuesKey(row.values)
	if r.byValues[name] == nil {
		r.byValues[name] = newGroup(r.Keys, row.values)
		r.Groups = append(r.Groups, r.byValues[name])
	}
	g := r.byValues[name]
	if !g.seeds.add(row.seed) {
		run := strings.TrimSpace(fmt.Sprint("seed ", row.seed, " ", g.label()))
		return fault.Errorf("%s is repeated", run).Fix("Give each run once.")
	}
	r.Runs++
	g.add(row)
	return nil
}
