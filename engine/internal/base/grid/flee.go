package grid

import "slices"

// FleeRadius is how far from a threat counts as safe.
const FleeRadius = 40

// A step of safety is worth more than a step of running. That is what makes a
// far refuge, even past the threat, better than the nearest corner.
const (
	safetyWorth = 7
	runCost     = 4
	brushCost   = 8 // on top, for a cell within the threat's reach
)

// FleeMap is a map for fleeing from one threat: the lower a cell, the better the refuge that it leads to.
type FleeMap struct {
	finder, hunter *Pathfinder
	threat         Point
	corner         Point // of the window, less (1,1)
	window         Size
	height         []int32
}

// FleeMap returns the map for fleeing from a threat that walks the hunter's ways.
// When the hunter's ways change, Forget must be called.
func (w *Pathfinder) FleeMap(threat Point, hunter *Pathfinder) *FleeMap {
	const kept = 8
	if i := slices.IndexFunc(w.fleeMaps, func(h *FleeMap) bool { return h.threat == threat && h.hunter == hunter }); i >= 0 {
		return promote(w.fleeMaps, i)
	}
	first, last := w.Around(threat, FleeRadius)
	h := &FleeMap{finder: w, hunter: hunter, threat: threat, corner: first.Sub(Point{1, 1}), window: Size{last.X - first.X + 1, last.Y - first.Y + 1}}
	h.settle(h.rate())
	w.fleeMaps = slices.Insert(w.fleeMaps[:min(len(w.fleeMaps), kept-1)], 0, h)
	return h
}

// rate gives each cell its own safety, and returns the open ones, safest first.
func (h *FleeMap) rate() (open queue) {
	danger := h.hunter.Field(h.threat)
	danger.Within(FleeRadius)
	h.height = make([]int32, h.window.Cells())
	for cell := range h.height {
		p := h.window.At(cell).Add(h.corner)
		// Just behind a thin wall is not as safe as the walk round it makes it seem.
		walk := danger.Steps(p)
		if walk > FleeRadius {
			walk = Unknown // whether the field has spread farther depends on who asked before
		}
		safety := min(walk, 4*h.threat.Distance(p), h.threat.Distance(p)+FleeRadius/2)
		if h.height[cell] = int32(-safetyWorth * safety); p != h.threat && h.finder.isOpen(p) {
			open.push(entry{cost: int64(h.height[cell]), cell: int32(cell)})
		}
	}
	return open
}

// settle lowers each cell to the best refuge that can be run to, less the run.
func (h *FleeMap) settle(open queue) {
	for len(open) > 0 {
		top := open.pop()
		if top.cost != int64(h.height[top.cell]) {
			continue
		}
		p := h.window.At(int(top.cell)).Add(h.corner)
		through := h.through(p)
		h.finder.Steps(p, func(by Point) {
			if cell, ok := h.cell(p.Add(by)); ok && through < h.height[cell] {
				h.height[cell] = through
				open.push(entry{cost: int64(through), cell: int32(cell)})
			}
		})
	}
}

// cell is p's index, if p is in the window and not the threat's own.
func (h *FleeMap) cell(p Point) (int, bool) {
	q := p.Sub(h.corner)
	return h.window.Index(q), h.window.Contains(q) && p != h.threat
}

// Height is p's, which is below 0; or 0 for the threat's own cell and outside the window.
func (h *FleeMap) Height(p Point) int {
	if cell, ok := h.cell(p); ok {
		return int(h.height[cell])
	}
	return 0
}

// through is the height of a way that starts with a step to p.
func (h *FleeMap) through(p Point) int32 {
	cell, _ := h.cell(p)
	if h.threat.Distance(p) == 1 {
		return h.height[cell] + runCost + brushCost
	}
	return h.height[cell] + runCost
}

// Downhill returns the best wanted step from p, which must be in the window.
func (h *FleeMap) Downhill(p Point, wanted func(to Point) bool) (best Point, found bool) {
	here, away, lowest := h.height[h.window.Index(p.Sub(h.corner))], p.Sub(h.threat), int32(0)
	h.finder.Steps(p, func(by Point) {
		cell, ok := h.cell(p.Add(by))
		if !ok || h.height[cell] >= here || !wanted(p.Add(by)) {
			return
		}
		if through := h.through(p.Add(by)); !found || through < lowest || through == lowest && alignment(by, away) > alignment(best, away) {
			best, lowest, found = by, through, true
		}
	})
	return best, found
}
