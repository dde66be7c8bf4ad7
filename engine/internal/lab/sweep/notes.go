package sweep

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// Notes is the file beside a sweep's CSV: what was asked, and the sums that have no place in a row.
// Every later release must read it.
type Notes struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Question
	Seeds Seeds `json:"seeds"`
	Shard Shard `json:"shard"`
	// Series is the path of the series, from the folder of the rows. The first release left it out.
	Series string `json:"series,omitzero"`
	Sums
}

// Question is all that decides a row, but for its seed.
type Question struct {
	File    string        `json:"file"`
	Dir     string        `json:"dir"`
	Game    string        `json:"game"`
	Level   int           `json:"level"`
	Set     []string      `json:"set"`
	Vary    vary.Grid     `json:"vary"`
	Keys    string        `json:"keys"`
	Turns   int           `json:"turns"`
	Limits  script.Limits `json:"limits"`
	Content string        `json:"content"` // a digest of the project and the program together
	// Program is session.ProgramDigest. The first release left it out.
	Program string `json:"program,omitzero"`
	// EarlierContent is what Content was for each other version of the program that has worked on the sweep.
	EarlierContent []string `json:"earlier_content,omitzero"`
}

// Seeds is a range, with both its ends.
type Seeds struct {
	First uint64 `json:"first,string"`
	Last  uint64 `json:"last,string"`
}

// Count is how many there are.
func (s Seeds) Count() int { return int(s.Last-s.First) + 1 }

// Shard is one of so many parts of a sweep, from 1. It has every Of-th run.
type Shard struct {
	Number int `json:"number"`
	Of     int `json:"of"`
}

// Sums are added up over the first Runs runs. They are whole numbers, so shards add up to exactly the whole.
type Sums struct {
	Runs        int    `json:"runs"`
	SeriesBytes int64  `json:"series_bytes"`        // that those runs wrote; 0 without a series
	SeriesCRC   uint32 `json:"series_crc,omitzero"` // of those bytes
	// Populations has for each combination and race the monsters alive at every Stride-th turn.
	// A run that has ended keeps its last count.
	Populations map[int]map[string][]int64 `json:"populations"`
	Counted     map[int]int                `json:"counted"` // the runs that are in each of those
	// Deaths are by the index of a block of the Plan.
	Deaths map[int]int64 `json:"deaths"`
	Plan   Plan          `json:"plan"`
}

// Plan is the map at a lower resolution, in square blocks of cells, for the heat map of deaths.
type Plan struct {
	Block int      `json:"block"` // the side of a block, in cells
	Rows  []string `json:"rows"`  // # for a block that is closed on the first seed, and otherwise a dot
}

const (
	notesFormat  = "monsterm sweep"
	notesVersion = 1
	// mostSamples bounds the points of a population's curve.
	mostSamples = 100
)

// Stride is the turns between two points of a population's curve.
func (q Question) Stride() int { return max(1, (q.Turns+mostSamples-1)/mostSamples) }

// Options are those of the runs, without the varied settings.
func (q Question) Options() session.Options {
	return session.Options{File: q.File, Dir: q.Dir, Game: q.Game, Level: q.Level, Set: q.Set, Limits: q.Limits}
}

// Differs names a way in which two sweeps ask different things, or returns "".
// The paths may differ, as on two machines.
func (q Question) Differs(other Question) string {
	if setting := q.settingThatDiffers(other); setting != "" || q.sharesContent(other) {
		return setting
	}
	return theContent
}

const theContent = "the content (the map, a race, a script, or the version of the rules)"

// sharesContent also holds between two versions of the program, if one has taken over a sweep of the other's.
func (q Question) sharesContent(other Question) bool {
	if q.Program == other.Program {
		return q.Content == other.Content
	}
	return slices.Contains(q.EarlierContent, other.Content) || slices.Contains(other.EarlierContent, q.Content)
}

func (q Question) settingThatDiffers(other Question) string {
	sameVaried := func(a, b vary.Varied) bool { return a.Key == b.Key && slices.Equal(a.Values, b.Values) }
	switch {
	case !slices.EqualFunc(q.Vary, other.Vary, sameVaried):
		return "--vary"
	case !slices.Equal(q.Set, other.Set):
		return "--set"
	case q.Turns != other.Turns || q.Keys != other.Keys:
		return "--turns or --keys"
	case q.Level != other.Level || q.Limits != other.Limits:
		return "--level or a limit"
	}
	return ""
}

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
	if err != nil || !n.sound() {
		return nil, place.Errorf("these are not the notes of a sweep, or they are damaged").
			Fix("Delete them: the rows can still be reported on.")
	}
	return n, nil
}

// mostRuns bounds a sweep, so that counting them overflows nowhere.
const mostRuns = 1_000_000_000

func (n *Notes) sound() bool {
	runs := float64(n.Seeds.Last-n.Seeds.First) + 1
	for _, v := range n.Vary {
		runs *= float64(len(v.Values))
	}
	runsValid := n.Seeds.First <= n.Seeds.Last && runs >= 1 && runs <= mostRuns && n.Runs >= 0 && n.Turns >= 0
	hasSums := n.Populations != nil && n.Counted != nil && n.Deaths != nil
	return n.Format == notesFormat && runsValid && hasSums && n.Shard.sound() && n.Plan.sound()
}

func (s Shard) sound() bool { return 1 <= s.Number && s.Number <= s.Of && s.Of <= mostRuns }

func (p Plan) sound() bool {
	malformed := func(row string) bool {
		return row == "" || len(row) != len(p.Rows[0]) || strings.Trim(row, "#.") != ""
	}
	return len(p.Rows) > 0 && !slices.ContainsFunc(p.Rows, malformed)
}

// blockAt is the index of the block that has a cell, counted row by row.
func (p Plan) blockAt(cell engine.Point) int {
	width, height := len(p.Rows[0]), len(p.Rows)
	x := min((cell.X-1)/p.Block, width-1)
	y := min((cell.Y-1)/p.Block, height-1)
	return y*width + x
}

func (n *Notes) write(disk files.Disk, csv string) error {
	encoded, err := json.Marshal(n)
	if err != nil {
		return err
	}
	return disk.Replace(NotesPath(csv), append(encoded, '\n'))
}

// Add adds other's populations and deaths. It leaves Runs and the series' length and checksum alone.
func (s *Sums) Add(other Sums) {
	for combination, races := range other.Populations {
		if s.Populations[combination] == nil {
			s.Populations[combination] = map[string][]int64{}
		}
		for race, counts := range races {
			sums := s.Populations[combination][race]
			sums = append(sums, make([]int64, max(0, len(counts)-len(sums)))...)
			for i, count := range counts {
				sums[i] += count
			}
			s.Populations[combination][race] = sums
		}
	}
	for combination, runs := range other.Counted {
		s.Counted[combination] += runs
	}
	for block, count := range other.Deaths {
		s.Deaths[block] += count
	}
}

// NewSums returns empty sums, ready to be added to.
func NewSums() Sums {
	return Sums{Populations: map[int]map[string][]int64{}, Counted: map[int]int{}, Deaths: map[int]int64{}}
}

// ParseSeeds reads FIRST..LAST, or one number N for 1..N.
func ParseSeeds(words string) (s Seeds, err error) {
	first, last, isRange := strings.Cut(strings.Replace(words, "-", "..", 1), "..")
	if !isRange {
		first, last = "1", first
	}
	if s.First, err = strconv.ParseUint(first, 10, 64); err == nil {
		s.Last, err = strconv.ParseUint(last, 10, 64)
	}
	if err != nil || s.First > s.Last {
		return s, fault.Place{File: "--seeds"}.Errorf("it takes a range such as 1..1000, not %q", words)
	}
	return s, nil
}

// ParseShard reads I/N.
func ParseShard(words string) (s Shard, err error) {
	number, of, _ := strings.Cut(words, "/")
	s.Number, _ = strconv.Atoi(number)
	s.Of, _ = strconv.Atoi(of)
	if !s.sound() {
		return s, fault.Place{File: "--shard"}.Errorf("it takes I/N with I from 1 to N, such as 2/8, not %q", words)
	}
	return s, nil
}
