package dungeon

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
)

// digCaves smooths noise into caverns and keeps the largest. It tries again,
// with less rock, until that is at least a third of the map.
func digCaves(p *Plan, random *portable.Random) {
	for rockPercent := 42; ; rockPercent-- {
		for cell := range p.floor {
			p.floor[cell] = p.inside(p.At(cell)) && random.Intn(100) >= rockPercent
		}
		for range min(3, (min(p.Width, p.Height)-MinSide)/2) { // Smoothing would close a narrow map.
			p.smooth()
		}
		if 3*p.keepLargestCavern() >= p.Cells() || rockPercent == 0 {
			return
		}
	}
}

// smooth makes each cell what most of the nine round it are.
func (p *Plan) smooth() {
	next := make([]bool, len(p.floor))
	for y := 2; y < p.Height; y++ {
		for x := 2; x < p.Width; x++ {
			cell, floors := p.Index(grid.Point{X: x, Y: y}), 0
			for _, row := range [...]int{cell - p.Width, cell, cell + p.Width} {
				for _, isFloor := range p.floor[row-1 : row+2] {
					if isFloor {
						floors++
					}
				}
			}
			next[cell] = floors >= 5
		}
	}
	p.floor = next
}

// keepLargestCavern fills in every cavern but the largest, and returns its size.
func (p *Plan) keepLargestCavern() int {
	var largest []int32
	for start := range p.floor {
		if !p.floor[start] {
			continue
		}
		cavern := []int32{int32(start)}
		p.floor[start] = false
		for i := 0; i < len(cavern); i++ {
			for _, by := range [...]int32{-1, 1, int32(-p.Width), int32(p.Width)} {
				if next := cavern[i] + by; p.floor[next] {
					p.floor[next] = false
					cavern = append(cavern, next)
				}
			}
		}
		if len(cavern) > len(largest) {
			largest = cavern
		}
	}
	for _, cell := range largest {
		p.floor[cell] = true
	}
	return len(largest)
}
