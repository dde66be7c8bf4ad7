package grid

import (
	"iter"
	"math/bits"
)

// Pathfinder holds the steps that one sort of walker can take on a map. All searches
// run on it, and it remembers what can be shared between them.
type Pathfinder struct {
	Size
	moves  Moves
	tollAt func(Point) Toll
	exits  []uint8 // for each cell, open or not, a bit for each of Directions that leads to an open cell
	edges  []uint8 // on a torus, for each cell, a bit for each edge that it lies on; otherwise nil
	// offsets has what each of Directions adds to a cell's index, by the cell's edges.
	offsets [16][8]int32

	// These are nil unless the map is Weighted.
	tolls      []Toll       // for each cell
	tollCounts map[Toll]int // how many cells have each

	regions  []int32 // the same number for cells that are connected, 0 for closed ones; nil until needed
	fields   []*Field
	fleeMaps []*FleeMap
	astar    astarState

	corridors     map[Point]corridor // by target
	corridorCells int
}

// NewPathfinder is NewWeightedPathfinder for a map whose open cells are all ordinary floor.
func NewPathfinder(size Size, moves Moves, isOpen func(Point) bool) *Pathfinder {
	return NewWeightedPathfinder(size, moves, func(p Point) Toll {
		if isOpen(p) {
			return floorToll
		}
		return Toll{}
	})
}

// NewWeightedPathfinder finds the exits of every cell. tollAt must be zero off the map.
// Update must be called whenever its answer for a cell changes.
func NewWeightedPathfinder(size Size, moves Moves, tollAt func(Point) Toll) *Pathfinder {
	pf := &Pathfinder{Size: size, moves: moves, tollAt: tollAt, exits: make([]uint8, size.Cells())}
	pf.findOffsets()
	open, standable := make([]bool, size.Cells()), make([]bool, size.Cells())
	for cell := range open {
		toll := tollAt(size.At(cell))
		open[cell], standable[cell] = toll.IsOpen(), toll.isClear()
		pf.setToll(cell, toll)
	}
	isOpen := func(p Point) bool { return size.Contains(p) && open[size.Index(p)] }
	isClear := func(p Point) bool { return size.Contains(p) && standable[size.Index(p)] }
	for y := 1; y <= size.Height; y++ {
		for x := 1; x <= size.Width; x++ {
			if p := (Point{x, y}); x > 1 && y > 1 && x < size.Width && y < size.Height {
				pf.findInnerExits(int32(size.Index(p)), open, standable)
			} else {
				pf.findExits(p, isOpen, isClear)
			}
		}
	}
	return pf
}

// findInnerExits is a quicker findExits for a cell that is on no edge.
func (pf *Pathfinder) findInnerExits(cell int32, open, standable []bool) {
	offsets := &pf.offsets[0]
	for i, offset := range offsets {
		// The diagonal i lies between the straight directions i-4 and the next.
		allowed := i < 4 || pf.moves == Moves8 ||
			pf.moves == Moves8NoCorners && standable[cell+offsets[i-4]] && standable[cell+offsets[(i-3)%4]]
		if allowed && open[cell+offset] {
			pf.exits[cell] |= 1 << i
		}
	}
}

func (pf *Pathfinder) findOffsets() {
	for i, by := range Directions {
		pf.offsets[0][i] = int32(by.Y*pf.Width + by.X)
	}
	if !pf.Torus {
		return
	}
	pf.edges = make([]uint8, pf.Cells())
	for cell := range pf.edges {
		p := pf.At(cell)
		for i, by := range Directions[:4] {
			if !pf.Contains(p.Add(by)) {
				pf.edges[cell] |= 1 << i
			}
		}
		if edges := pf.edges[cell]; edges != 0 {
			for i, by := range Directions {
				pf.offsets[edges][i] = int32(pf.Index(pf.Step(p, by)) - cell)
			}
		}
	}
}

// offsetsAt has what each of Directions adds to the index of that cell.
func (pf *Pathfinder) offsetsAt(cell int32) *[8]int32 {
	if pf.edges == nil {
		return &pf.offsets[0]
	}
	return &pf.offsets[pf.edges[cell]]
}

func (pf *Pathfinder) isOpen(p Point) bool { return pf.tollAt(p).IsOpen() }

func (pf *Pathfinder) isClear(p Point) bool { return pf.tollAt(p).isClear() }

func (pf *Pathfinder) findExits(p Point, isOpen, isClear func(Point) bool) {
	var exits uint8
	for i, by := range Directions {
		to := pf.Step(p, by)
		// On a torus that is under three cells across, some steps are the long way to a neighbour.
		if isOpen(to) && pf.Offset(p, to) == by && pf.Allows(pf.moves, p, by, isClear) {
			exits |= 1 << i
		}
	}
	pf.exits[pf.Index(p)] = exits
}

// Update takes note that a cell's toll has changed.
func (pf *Pathfinder) Update(p Point) {
	pf.setToll(pf.Index(p), pf.tollAt(p))
	for _, near := range pf.Neighbourhood(p, 1) {
		pf.findExits(near, pf.isOpen, pf.isClear)
	}
	pf.Forget()
	if pf.regions == nil {
		return
	}
	if wasOpen := pf.regions[pf.Index(p)] != 0; wasOpen && pf.isOpen(p) {
		return // A diagonal past a door joins only cells that were joined through the door.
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
	pf.fleeMaps, pf.corridors = nil, nil
}

// Steps calls visit with each step that can be taken from p, in the order of Directions.
func (pf *Pathfinder) Steps(p Point, visit func(by Point)) {
	for exits := pf.exits[pf.Index(p)]; exits != 0; exits &= exits - 1 {
		visit(Directions[bits.TrailingZeros8(exits)])
	}
}

// Connected reports whether a walker at a can get to b, or next to b if that
// is closed. It takes constant time, once the map has been labelled.
func (pf *Pathfinder) Connected(a, b Point) bool {
	if pf.regions == nil {
		pf.labelRegions()
	}
	start, end := int32(pf.Index(a)), int32(pf.Index(b))
	for out := range pf.neighbours(start) {
		for in := range pf.neighbours(end) {
			if pf.regions[out] == pf.regions[in] {
				return true
			}
		}
		if out == end {
			return true
		}
	}
	for in := range pf.neighbours(end) {
		if in == start {
			return true
		}
	}
	return a == b
}

// neighbours yields the cells that a step from a cell can lead to.
func (pf *Pathfinder) neighbours(cell int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		offsets := pf.offsetsAt(cell)
		for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
			if !yield(cell + offsets[bits.TrailingZeros8(exits)]) {
				return
			}
		}
	}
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
			offsets := pf.offsetsAt(cell)
			for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
				if next := cell + offsets[bits.TrailingZeros8(exits)]; pf.regions[next] == 0 {
					pf.regions[next] = region
					pending = append(pending, next)
				}
			}
		}
	}
}

// moveToFront moves the item at i to the front of a list that is kept in order of last use.
func moveToFront[T any](list []T, i int) T {
	item := list[i]
	copy(list[1:i+1], list[:i])
	list[0] = item
	return item
}
