// Package report reads sweeps' files, and sums them up as text, as JSON, or as a page. It plays nothing.
package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/sweep"
)

// builder is a report whose files are still being read.
type builder struct {
	*Report
	disk       files.Disk
	firstNotes *sweep.Notes // the first notes, or nil if no file has any
	inputs     []fileInputs // the first of each version of the program
	sums       sweep.Sums
	shards     map[sweep.Seeds]map[sweep.Shard]bool // those that have been read
	byValues   map[string]*Group
	firstFile  string
	lacksNotes bool // some file has no notes
}

type fileInputs struct {
	sweep.Inputs
	path string
}

// Read sums up the CSV files of one sweep. Shards that do not belong together are an
// error. Missing runs are listed in the report, unless it is of one shard on purpose.
func Read(disk files.Disk, paths []string, oneShard bool) (*Report, error) {
	r := &builder{
		Report:   &Report{},
		disk:     disk,
		sums:     sweep.NewSums(),
		shards:   map[sweep.Seeds]map[sweep.Shard]bool{},
		byValues: map[string]*Group{},
	}
	for _, path := range paths {
		if slices.ContainsFunc(paths, func(csv string) bool { return sweep.NotesPath(csv) == path }) {
			continue // a pattern such as runs-* has brought it along
		}
		notes, err := r.readNotes(path)
		if err != nil {
			return nil, err
		}
		before := r.Runs
		if err := r.readRows(path, notes); err != nil {
			return nil, err
		}
		if rows := r.Runs - before; notes != nil && rows != notes.Total() {
			const form = "%s has %d of its %d runs; sweep --resume finishes it"
			r.Missing = append(r.Missing, fmt.Sprintf(form, path, rows, notes.Total()))
		}
	}
	if !oneShard {
		r.findMissing()
	}
	r.finish()
	return r.Report, nil
}

func (r *builder) readNotes(path string) (*sweep.Notes, error) {
	notes, err := sweep.ReadNotes(r.disk, path)
	switch {
	case err != nil:
		return nil, err
	case notes == nil:
		if _, err := r.disk.Stat(path); err == nil {
			r.lacksNotes = true
			r.Remarks = append(r.Remarks, sweep.NotesPath(path)+
				" is missing, so that file's settings are unchecked, and it is not in the populations or the deaths")
		}
		return nil, nil
	case r.firstNotes == nil:
		r.firstNotes = notes
		r.sums.BlockMap = notes.BlockMap
	}
	if err := r.checkInputs(path, notes.Inputs); err != nil {
		return nil, err
	}
	if r.shards[notes.Seeds] == nil {
		r.shards[notes.Seeds] = map[sweep.Shard]bool{}
	}
	for other := range r.shards[notes.Seeds] {
		if other.Of != notes.Shard.Of {
			return nil, mismatch(path, "an earlier file", "the number of shards")
		} else if other == notes.Shard {
			return nil, fault.Place{File: path}.Errorf("shard %d/%d is repeated", other.Number, other.Of).
				Fix("Give each file once.")
		}
	}
	r.shards[notes.Seeds][notes.Shard] = true
	r.sums.Add(notes.Sums)
	return notes, nil
}

// checkInputs refuses a file of another sweep, and remarks on one that another version of the program finished.
func (r *builder) checkInputs(path string, q sweep.Inputs) error {
	for _, other := range r.inputs {
		what := q.Differs(other.Inputs)
		if what == "" {
			continue
		}
		e := mismatch(path, other.path, what)
		if q.Program != other.Program {
			e.Notes = []string{"Different versions of monsterm wrote them. If that is all, " +
				"give the older one's sweep --resume, which checks its rows and takes it over."}
		}
		return e
	}
	if slices.ContainsFunc(r.inputs, func(other fileInputs) bool { return other.Program == q.Program }) {
		return nil
	}
	if len(r.inputs) > 0 {
		const form = "different versions of monsterm finished %s and %s, and their rules may differ. " +
			"To check the older one's rows, give its sweep --resume"
		r.Remarks = append(r.Remarks, fmt.Sprintf(form, r.inputs[0].path, path))
	}
	r.inputs = append(r.inputs, fileInputs{q, path})
	return nil
}

func mismatch(path, other, what string) *fault.Error {
	return fault.Place{File: path}.Errorf("this does not match %s: %s differs", other, what).
		Fix("Report on them apart, or sweep one again.")
}

func (r *builder) findMissing() {
	if !r.lacksNotes {
		for _, shards := range r.shards {
			r.findMissingShards(shards)
		}
	}
	slices.Sort(r.Missing)
	if r.lacksNotes {
		r.findMissingSeeds()
	}
}

// findMissingShards takes the shards that have been read of one range of seeds. They all have the same Of.
func (r *builder) findMissingShards(shards map[sweep.Shard]bool) {
	const mostListed = 20
	of := 0
	for shard := range shards {
		of = shard.Of
	}
	var absent []string
	for number := 1; number <= of && len(absent) < mostListed; number++ {
		if !shards[sweep.Shard{Number: number, Of: of}] {
			absent = append(absent, fmt.Sprintf("%d/%d", number, of))
		}
	}
	if absent != nil {
		r.Missing = append(r.Missing, text.Count(of-len(shards), "shard")+" missing: "+strings.Join(absent, ", "))
	}
}

// findMissingSeeds looks for gaps among the seeds, which without notes are the only sign of missing runs.
func (r *builder) findMissingSeeds() {
	first, last := uint64(math.MaxUint64), uint64(0)
	for _, g := range r.Groups {
		first, last = min(first, g.seeds.first), max(last, g.seeds.last)
	}
	expected := float64(len(r.Groups)) * (float64(last-first) + 1)
	if float64(r.Runs) < expected {
		const form = "%.0f runs are missing among the seeds %d..%d"
		r.Missing = append(r.Missing, fmt.Sprintf(form, expected-float64(r.Runs), first, last))
	}
}
