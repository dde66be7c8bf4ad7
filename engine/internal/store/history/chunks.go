package history

import (
	"cmp"
	"slices"
	"sort"
	"unsafe"
)

// chunks is a long list in pieces, which never change and so can be shared.
type chunks[E comparable] [][]E

const chunkBytes = 4096

// next cuts up a list, and takes from c each piece that is the same there.
func (c chunks[E]) next(list []E) chunks[E] {
	var e E
	var pieces chunks[E]
	for piece := range slices.Chunk(list, chunkBytes/int(unsafe.Sizeof(e))) {
		if i := len(pieces); i < len(c) && slices.Equal(c[i], piece) {
			pieces = append(pieces, c[i])
		} else {
			pieces = append(pieces, slices.Clone(piece))
		}
	}
	return pieces
}

func (c chunks[E]) sizeBeyond(old chunks[E]) int64 {
	bytes := bytesOf(c)
	for i, piece := range c {
		if i >= len(old) || &old[i][0] != &piece[0] {
			bytes += bytesOf(piece)
		}
	}
	return bytes
}

// findRow looks an id up in rows that are in order of their ids.
func findRow[E comparable](rows chunks[E], id int, idOf func(*E) int) (row E, found bool) {
	after := sort.Search(len(rows), func(i int) bool { return idOf(&rows[i][0]) > id })
	if after == 0 {
		return row, false
	}
	chunk := rows[after-1]
	i, found := sort.Find(len(chunk), func(i int) int { return cmp.Compare(id, idOf(&chunk[i])) })
	if !found {
		return row, false
	}
	return chunk[i], true
}
