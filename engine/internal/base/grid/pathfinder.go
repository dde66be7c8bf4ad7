package grid

import "math/bits"

// Pathfinder is the steps that one sort of walker can take on a map. All searches
// run on it, and it remembers what can be shared between them.
type Pathfinder struct {
	Size
	moves   Moves
	isOpen  func(Point) bool
	exits   []uint8 // for each cell, open or not, a bit for each of Directions that leads to an open cell
	offsets [8]int32

	regions  []int32 // the same number for cells that are connected, 0 for closed ones; nil until needed
	fields   []*Field
	fleeMaps []*FleeMap
	star     star
}

// NewPathfinder surveys a map. isOpen must be false off the map, and Update must be told when it changes.
func NewPathfinder(size Size, moves Moves, isOpen func(Point) bool) *Pathfinder {
	w := &Pathfinder{Size: size, moves: moves, isOpen: isOpen, exits: make([]uint8, size.Cells())}
	for i, by := range Directions {
		w.offsets[i] = int32(by.Y*size.Width + by.X)
	}
	open := make([]bool, size.Cells())
	for cell := range open {
		open[cell] = isOpen(size.At(cell))
	}
	known := func(p Point) bool { return size.Contains(p) && open[size.Index(p)] }
	for cell := range w.exits {
		w.survey(size.At(cell), known)
	}
	return w
}

func (w *Pathfinder) survey(p Point, open func(Point) bool) {
	var exits uint8
	for i, by := range Directions {
		if open(p.Add(by)) && Allows(w.moves, p, by, open) {
			exits |= 1 << i
		}
	}
	w.exits[w.Index(p)] = exits
}

// Update is told that a cell has opened or closed.
func (w *Pathfinder) Update(p Point) {
	for _, near := range w.Neighbourhood(p, 1) {
		w.survey(near, w.isOpen)
	}
	w.Forget()
	if w.regions == nil {
		return
	}
	// A cell that opens beside one region joins it. Anything else may join or split regions.
	region := int32(0)
	for _, near := range w.Neighbourhood(p, 1) {
		if r := w.regions[w.Index(near)]; r != 0 && region != 0 && r != region {
			region = -1
		} else if r != 0 {
			region = r
		}
	}
	if w.regions[w.Index(p)] = region; region <= 0 || !w.isOpen(p) || w.exits[w.Index(p)] == 0 {
		w.regions = nil
	}
}

// Forget drops the distance maps.
func (w *Pathfinder) Forget() {
	for _, f := range w.fields {
		f.target = Point{}
	}
	w.fleeMaps = nil
}

// Steps calls visit with each step that can be taken from p, in the order of Directions.
func (w *Pathfinder) Steps(p Point, visit func(by Point)) {
	for exits := w.exits[w.Index(p)]; exits != 0; exits &= exits - 1 {
		visit(Directions[bits.TrailingZeros8(exits)])
	}
}

// Connected reports whether a walker at a can get to b, or next to b if that
// is closed. It takes constant time, once the map has been labelled.
func (w *Pathfinder) Connected(a, b Point) (connected bool) {
	if w.regions == nil {
		w.label()
	}
	w.Steps(a, func(out Point) {
		w.Steps(b, func(in Point) {
			connected = connected || w.regions[w.Index(a.Add(out))] == w.regions[w.Index(b.Add(in))]
		})
		connected = connected || a.Add(out) == b
	})
	w.Steps(b, func(in Point) { connected = connected || b.Add(in) == a })
	return connected || a == b
}

func (w *Pathfinder) label() {
	w.regions = make([]int32, w.Cells())
	var pending []int32
	for start := range w.regions {
		if w.regions[start] != 0 || !w.isOpen(w.At(start)) {
			continue
		}
		region := int32(start + 1)
		w.regions[start], pending = region, append(pending, int32(start))
		for len(pending) > 0 {
			cell := pending[0]
			pending = pending[1:]
			for exits := w.exits[cell]; exits != 0; exits &= exits - 1 {
				if next := cell + w.offsets[bits.TrailingZeros8(exits)]; w.regions[next] == 0 {
					w.regions[next], pending = region, append(pending, next)
				}
			}
		}
	}
}

// Detour searches outward from p, over at most limit free cells, for a goal. It returns the first step of the way there.
func (w *Pathfinder) Detour(p Point, limit int, free, goal func(Point) bool) (first Point, found bool, work int) {
	type lead struct{ at, first Point }
	leads, seen := []lead{{at: p}}, map[Point]bool{p: true}
	for ; work < min(len(leads), limit) && !found; work++ {
		from := leads[work]
		w.Steps(from.at, func(by Point) {
			to := lead{from.at.Add(by), from.first}
			if found || seen[to.at] || !free(to.at) {
				return
			}
			if work == 0 {
				to.first = by
			}
			seen[to.at], leads = true, append(leads, to)
			first, found = to.first, goal(to.at)
		})
	}
	return first, found, work
}

// promote moves the item at i to the front of a list that is kept in order of last use.
func promote[T any](list []T, i int) T {
	item := list[i]
	copy(list[1:i+1], list[:i])
	list[0] = item
	return item
}
