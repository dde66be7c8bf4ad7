package grid

// visit is a cell that a detour has come to, with the first step of the way there.
type visit struct{ at, first Point }

// Detour searches outward from p, over at most limit free cells, for the goal that is cheapest to get to.
// It returns the first step of the way there.
func (pf *Pathfinder) Detour(p Point, limit int, free, goal func(Point) bool) (first Point, found bool, work int) {
	if pf.Weighted() {
		return pf.detourWeighted(p, limit, free, goal)
	}
	visits := []visit{{at: p}}
	seen := map[Point]bool{p: true}
	for ; work < min(len(visits), limit) && !found; work++ {
		from := visits[work]
		pf.Steps(from.at, func(by Point) {
			to := visit{pf.Step(from.at, by), from.first}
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

// detourWeighted is Dijkstra's search. A cell costs the same from every side, so the first way to it is a cheapest.
func (pf *Pathfinder) detourWeighted(p Point, limit int, free, goal func(Point) bool) (Point, bool, int) {
	visits := []visit{{at: p}}
	seen := map[Point]bool{p: true}
	open := queue{{}} // An entry's tie is its index in visits.
	work := 0
	for ; len(open) > 0 && work < limit; work++ {
		top := open.pop()
		from := visits[top.tie]
		if work > 0 && goal(from.at) {
			return from.first, true, work
		}
		pf.Steps(from.at, func(by Point) {
			to := visit{pf.Step(from.at, by), from.first}
			if seen[to.at] || !free(to.at) {
				return
			}
			if work == 0 {
				to.first = by
			}
			seen[to.at] = true
			open.push(entry{cost: top.cost + pf.tolls[pf.Index(to.at)].energy(), tie: uint32(len(visits))})
			visits = append(visits, to)
		})
	}
	// The search never comes to a goal that is very dear, such as deep mud. Yet that is better than no way round.
	for len(open) > 0 {
		if v := visits[open.pop().tie]; v.at != p && goal(v.at) {
			return v.first, true, work
		}
	}
	return Point{}, false, work
}
