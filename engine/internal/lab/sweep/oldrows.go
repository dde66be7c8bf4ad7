package sweep

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// oldRows reads the rows that another version of the program wrote, to compare them with this version's.
type oldRows struct {
	*table
	in *csv.Reader
}

func (t *table) readBack(file io.Reader) oldRows {
	in := csv.NewReader(file)
	_, _ = in.Read() // scanTable has read this header already.
	return oldRows{t, in}
}

// compare returns an error unless the next row has the same results. Messages may be worded differently.
func (o oldRows) compare(now row) error {
	cells, err := o.in.Read()
	if err != nil {
		return fault.Unreadable(o.path, err)
	}
	then := row{}
	for i, column := range o.columns {
		then[column] = cells[i]
	}
	then[HashColumn] = escapeHash(then[HashColumn])
	columns := slices.Concat(o.columns, slices.Sorted(maps.Keys(now)))
	before, after := then.record(columns), now.record(columns)
	for i, column := range columns {
		if before[i] == after[i] || column == ErrorColumn || column == FirstStuckColumn {
			continue
		}
		line, _ := o.in.FieldPos(0)
		return fault.Place{File: o.path, Line: line}.
			Errorf("this sweep cannot be resumed, since the content or the rules have changed: "+
				"%s was %q, and is now %q",
				column, strings.TrimPrefix(before[i], "'"), strings.TrimPrefix(after[i], "'")).
			Fix("The files are as they were, and report reads them. If the project is unchanged, finish the sweep " +
				"with the monsterm that began it, or start again with --force or another --out.")
	}
	return nil
}
