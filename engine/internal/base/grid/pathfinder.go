package grid

import "math/bits"

// Pathfinder holds the steps that one sort of walker can take on a map. All searches
// run on it, and it remembers what can be shared between them.
type Pathfinder struct {
	Size
	moves   Moves
	isOpen  func(Point) bool
	exits   []uint8  // for each cell, open or not, a bit for each of Directions that leads to an open cell
	offsets [8]int32 // what each of Directions adds to a cell's index

	regions  []int32 // the same number for cells that are connected, 0 for closed ones; nil until needed
	fields   []*Field
	fleeMaps []*FleeMap
	astar    astarState
}

// NewPathfinder finds the exits of every cell. isOpen must be false off the map.
// Update must be called whenever its answer for a cell changes.
func NewPathfinder(size Size, moves Moves, isOpen func(Point) bool) *Pathfinder {
	pf := &Pathfinder{Size: size, moves: moves, isOpen: isOpen, exits: make([]uint8, size.Cells())}
	for i, by := range Directions {
		pf.offsets[i] = int32(by.Y*size.Width + by.X)
	}
	open := make([]bool, size.Cells())
	for cell := range open {
		open[cell] = isOpen(size.At(cell))
	}
	known := func(p Point) bool { return size.Contains(p) && open[size.Index(p)] }
	for cell := range pf.exits {
		pf.findExits(size.At(cell), known)
	}
	return pf
}

func (pf *Pathfinder) findExits(p Point, open func(Point) bool) {
	var exits uint8
	for i, by := range Directions {
		if open(p.Add(by)) && Allows(pf.moves, p, by, open) {
			exits |= 1 << i
		}
	}
	pf.exits[pf.Index(p)] = exits
}

// Update takes note that a cell has opened or closed.
func (pf *Pathfinder) Update(p Point) {
	for _, near := range pf.Neighbourhood(p, 1) {
		pf.findExits(near, pf.isOpen)
	}
	pf.Forget()
	if pf.regions == nil {
		return
	}
	// A cell that opens beside one region joins it. Anything else may join or split regions.
	region := int32(0)
	for _, near := range pf.Neighbourhood(p, 1) {
		if r := pf.regions[pf.Index(near)]; r != 0 && region != 0 && r != region {
			region = -1
		} else if r != 0 {
			region = r
		}
	}
	pf.regions[pf.Index(p)] = region
	if region <= 0 || !pf.isOpen(p) || pf.exits[pf.Index(p)] == 0 {
		pf.regions = nil
	}
}

// Forget drops the distance maps.
func (pf *Pathfinder) Forget() {
	for _, f := range pf.fields {
		f.target = Point{}
	}
	pf.fleeMaps = nil
}

// Steps calls visit with each step that can be taken from p, in the order of Directions.
func (pf *Pathfinder) Steps(p Point, visit func(by Point)) {
	for exits := pf.exits[pf.Index(p)]; exits != 0; exits &= exits - 1 {
		visit(Directions[bits.TrailingZeros8(exits)])
	}
}

// Connected reports whether a walker at a can get to b, or next to b if that
// is closed. It takes constant time, once the map has been labelled.
func (pf *Pathfinder) Connected(a, b Point) (connected bool) {
	if pf.regions == nil {
		pf.labelRegions()
	}
	pf.Steps(a, func(out Point) {
		pf.Steps(b, func(in Point) {
			connected = connected || pf.regions[pf.Index(a.Add(out))] == pf.regions[pf.Index(b.Add(in))]
		})
		connected = connected || a.Add(out) == b
	})
	pf.Steps(b, func(in Point) { connected = connected || b.Add(in) == a })
	return connected || a == b
}

func (pf *Pathfinder) labelRegions() {
	pf.regions = make([]int32, pf.Cells())
	var pending []int32
	for start := range pf.regions {
		if pf.regions[start] != 0 || !pf.isOpen(pf.At(start)) {
			continue
		}
		region := int32(start + 1)
		pf.regions[start] = region
		pending = append(pending, int32(start))
		for len(pending) > 0 {
			cell := pending[0]
			pending = pending[1:]
			for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
				if next := cell + pf.offsets[bits.TrailingZeros8(exits)]; pf.regions[next] == 0 {
					pf.regions[next] = region
					pending = append(pending, next)
				}
			}
		}
	}
}

// Detour searches outward from p, over at most limit free cells, for a goal.
// It returns the first step of the way there.
func (pf *Pathfinder) Detour(p Point, limit int, free, goal func(Point) bool) (first Point, found bool, work int) {
	type visit struct{ at, first Point }
	visits := []visit{{at: p}}
	seen := map[Point]bool{p: true}
	for ; work < min(len(visits), limit) && !found; work++ {
		from := visits[work]
		pf.Steps(from.at, func(by Point) {
			to := visit{from.at.Add(by), from.first}
			if found || seen[to.at] || !free(to.at) {
				return
			}
			if work == 0 {
				to.first = by
			}
			seen[to.at] = true
			visits = append(visits, to)
			first, found = to.first, goal(to.at)
		})
	}
	return first, found, work
}

// moveToFront moves the item at i to the front of a list that is kept in order of last use.
func moveToFront[T any](list []T, i int) T {
	item := list[i]
	copy(list[1:i+1], list[:i])
	list[0] = item
	return item
}
