package sweep

import (
	"hash/crc32"
	"slices"
	"strings"

	"monsterm/engine"
)

// Sums are added up over the first Runs runs. But for the curves they are whole numbers, so shards add up
// to exactly the whole.
type Sums struct {
	Runs        int    `json:"runs"`
	SeriesBytes int64  `json:"series_bytes"`        // that those runs wrote; 0 without a series
	SeriesCRC   uint32 `json:"series_crc,omitzero"` // of those bytes
	// Populations has for each combination and race the monsters alive at every Stride-th turn.
	// A run that has ended keeps its last count.
	Populations map[int]map[string][]int64 `json:"populations"`
	Counted     map[int]int                `json:"counted"` // the runs that are in each of those
	// Curves are by combination, for those that are Charted. The first release left them out.
	Curves map[int]Curves `json:"curves,omitzero"`
	// Deaths are by the index of a block of the BlockMap.
	Deaths   map[int]int64 `json:"deaths"`
	BlockMap BlockMap      `json:"plan"`
}

// NewSums returns empty sums, ready to be added to.
func NewSums() Sums {
	return Sums{Populations: map[int]map[string][]int64{}, Counted: map[int]int{}, Deaths: map[int]int64{}}
}

// Add adds other's populations, curves and deaths. It leaves Runs and the series' length and checksum alone.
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
	for combination, curves := range other.Curves {
		if s.Curves == nil {
			s.Curves = map[int]Curves{}
		}
		s.Curves[combination] = s.Curves[combination].with(curves)
	}
	for combination, runs := range other.Counted {
		s.Counted[combination] += runs
	}
	for block, count := range other.Deaths {
		s.Deaths[block] += count
	}
}

// BlockMap is the map at a lower resolution, in square blocks of cells, for the heat map of deaths.
type BlockMap struct {
	Block int      `json:"block"` // the side of a block, in cells
	Rows  []string `json:"rows"`  // # for a block that is closed on the first seed, and otherwise a dot
}

func (b BlockMap) valid() bool {
	malformed := func(row string) bool {
		return row == "" || len(row) != len(b.Rows[0]) || strings.Trim(row, "#.") != ""
	}
	return len(b.Rows) > 0 && !slices.ContainsFunc(b.Rows, malformed)
}

// blockAt is the index of the block that has a cell, counted row by row.
func (b BlockMap) blockAt(cell engine.Point) int {
	width, height := len(b.Rows[0]), len(b.Rows)
	x := min((cell.X-1)/b.Block, width-1)
	y := min((cell.Y-1)/b.Block, height-1)
	return y*width + x
}

// countSeries notes that these bytes have been added to the series.
func (s *Sums) countSeries(written []byte) {
	s.SeriesBytes += int64(len(written))
	s.SeriesCRC = crc32.Update(s.SeriesCRC, crc32.IEEETable, written)
}

func blockMapOf(w *engine.World) BlockMap {
	const mostBlocks = 120
	blocks := BlockMap{Block: (max(w.Width(), w.Height()) + mostBlocks - 1) / mostBlocks}
	for y := 1; y <= w.Height(); y += blocks.Block {
		var row []byte
		for x := 1; x <= w.Width(); x += blocks.Block {
			middle := engine.Point{X: min(x+blocks.Block/2, w.Width()), Y: min(y+blocks.Block/2, w.Height())}
			if w.TerrainAt(middle).Blocks == engine.BlocksAll {
				row = append(row, '#')
			} else {
				row = append(row, '.')
			}
		}
		blocks.Rows = append(blocks.Rows, string(row))
	}
	return blocks
}
