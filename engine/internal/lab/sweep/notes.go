package sweep

import (
	"encoding/json"
	"errors"
	"io/fs"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

// Notes is the file beside a sweep's CSV: its inputs, and the sums that have no place in a row.
// Every later release must read it.
type Notes struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Inputs
	Seeds Seeds `json:"seeds"`
	Shard Shard `json:"shard"`
	// Series is the path of the series, from the folder of the rows. The first release left it out.
	Series string `json:"series,omitzero"`
	// Title, About and Param are the map's, in the first combination. The first release left them out.
	Title string     `json:"title,omitzero"`
	About string     `json:"about,omitzero"`
	Param data.Table `json:"param,omitzero"`
	Sums
}

const (
	notesFormat  = "monsterm sweep"
	notesVersion = 1
	// mostSamples bounds the points of a population's curve.
	mostSamples = 100
)

// Total is the number of this shard's runs.
func (n *Notes) Total() int {
	return (n.Vary.Size()*n.Seeds.Count() + n.Shard.Of - n.Shard.Number) / n.Shard.Of
}

// Job is the combination and the seed of the shard's i-th run, from 0.
func (n *Notes) Job(i int) (combination int, seed uint64) {
	index := i*n.Shard.Of + n.Shard.Number - 1
	return index / n.Seeds.Count(), n.Seeds.First + uint64(index%n.Seeds.Count())
}

// NotesPath is where the notes of a CSV file are.
func NotesPath(csv string) string { return csv + ".notes" }

// ReadNotes returns those of a CSV file, or nil if it has none.
func ReadNotes(disk files.Disk, csv string) (*Notes, error) {
	if _, err := disk.Stat(NotesPath(csv)); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	file, err := content.ReadFile(disk, NotesPath(csv))
	if err != nil {
		return nil, err
	}
	n := &Notes{}
	place := fault.Place{File: file.Name}
	err = json.Unmarshal([]byte(file.Text), n)
	// The version is checked first, since a newer file may well fail to decode.
	if n.Format == notesFormat && n.Version > notesVersion {
		const form = "these notes are of version %d, and this monsterm reads only up to %d"
		return nil, place.Errorf(form, n.Version, notesVersion).Fix("Use a newer monsterm.")
	}
	if err != nil || !n.valid() {
		return nil, place.Errorf("these are not the notes of a sweep, or they are damaged").
			Fix("Delete them: the rows can still be reported on.")
	}
	return n, nil
}

// mostRuns bounds a sweep, so that counting them overflows nowhere.
const mostRuns = 1_000_000_000

func (n *Notes) valid() bool {
	runs := float64(n.Seeds.Last-n.Seeds.First) + 1
	for _, v := range n.Vary {
		runs *= float64(len(v.Values))
	}
	runsValid := n.Seeds.First <= n.Seeds.Last && runs >= 1 && runs <= mostRuns && n.Runs >= 0 && n.Turns >= 0
	hasSums := n.Populations != nil && n.Counted != nil && n.Deaths != nil
	return n.Format == notesFormat && runsValid && hasSums && n.Shard.valid() && n.BlockMap.valid()
}

func (n *Notes) write(disk files.Disk, csv string) error {
	encoded, err := json.Marshal(n)
	if err != nil {
		return err
	}
	return disk.Replace(NotesPath(csv), append(encoded, '\n'))
}
