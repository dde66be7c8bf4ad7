package grid

// entry is a cell in a queue. The lowest cost comes out first, then the lowest tie.
type entry struct {
	cost int64
	tie  uint32
	cell int32
}

func (a entry) before(b entry) bool { return a.cost < b.cost || a.cost == b.cost && a.tie < b.tie }

// queue is a binary heap. container/heap would allocate for each entry.
type queue []entry

func (q *queue) push(e entry) {
	h := append(*q, e)
	i := len(h) - 1
	for ; i > 0 && e.before(h[(i-1)/2]); i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = e
	*q = h
}

func (q *queue) pop() entry {
	h := *q
	top, last := h[0], h[len(h)-1]
	*q = h[:len(h)-1]
	i := 0
	for child := 1; child < len(h)-1; child = 2*i + 1 {
		if child+1 < len(h)-1 && h[child+1].before(h[child]) {
			child++
		}
		if !h[child].before(last) {
			break
		}
		h[i] = h[child]
		i = child
	}
	h[i] = last
	return top
}
