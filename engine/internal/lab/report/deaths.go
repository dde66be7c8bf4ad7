package report

import (
	"fmt"
	"math"
	"strings"
)

// deathMap is the heat map of where monsters died.
type deathMap struct {
	Width, Height, Block int
	Most, Total          int64
	Walls                string // an SVG path
	Cells                []deathCell
}

type deathCell struct {
	X, Y    int
	Opacity float64
	Title   string
}

func (r *Report) deathMap() (h deathMap) {
	blocks := r.sums.BlockMap
	if len(r.sums.Deaths) == 0 {
		return h
	}
	h = deathMap{Width: len(blocks.Rows[0]), Height: len(blocks.Rows), Block: blocks.Block}
	for _, count := range r.sums.Deaths {
		h.Most = max(h.Most, count)
		h.Total += count
	}
	var walls strings.Builder
	for i := range h.Width * h.Height {
		x, y := i%h.Width, i/h.Width
		if blocks.Rows[y][x] == '#' {
			fmt.Fprintf(&walls, "M%d %dh1v1h-1z", x, y)
		}
		if count := r.sums.Deaths[i]; count > 0 {
			opacity := math.Round(12+88*float64(count)/float64(h.Most)) / 100
			title := fmt.Sprintf("(%d,%d): %d", 1+x*blocks.Block, 1+y*blocks.Block, count)
			h.Cells = append(h.Cells, deathCell{X: x, Y: y, Opacity: opacity, Title: title})
		}
	}
	h.Walls = walls.String()
	return h
}
