package data

import (
	"math"
	"strings"
)

const (
	entrySize = 128
	// maxSize keeps sums from overflowing when a table is nested in itself again and again.
	maxSize = 1 << 60
	// maxIndex is the first key that Lua's # operator no longer counts.
	maxIndex = 1 << 26
)

// node is one entry of a Table, in an AVL tree that is copied along the path of each change.
type node struct {
	key, value  Value
	left, right *node
	sums        totals
}

// totals describes a node and everything below it.
type totals struct {
	size          int64
	count, last   int32
	height, depth int32
}

func (n *node) totals() totals {
	if n == nil {
		return totals{}
	}
	return n.sums
}

func newNode(key, value *Value, left, right *node) *node {
	l, r, inner := left.totals(), right.totals(), value.table.root.totals()
	n := &node{key: *key, value: *value, left: left, right: right, sums: totals{
		size:   min(maxSize, l.size+r.size+inner.size+entrySize+int64(len(key.text)+len(value.text))),
		count:  l.count + r.count + 1,
		last:   max(l.last, r.last),
		height: max(l.height, r.height) + 1,
		depth:  max(l.depth, r.depth, inner.depth+1),
	}}
	if index := key.number; index >= 1 && index < maxIndex && index == math.Trunc(index) {
		n.sums.last = max(n.sums.last, int32(index))
	}
	return n
}

// between copies n's entry onto other children.
func (n *node) between(left, right *node) *node { return newNode(&n.key, &n.value, left, right) }

// balanced is between for children whose heights may differ by two.
func (n *node) balanced(left, right *node) *node {
	switch lean := left.totals().height - right.totals().height; {
	case lean > 1:
		if inner := left.right; inner.totals().height > left.left.totals().height {
			return inner.between(left.between(left.left, inner.left), n.between(inner.right, right))
		}
		return left.between(left.left, n.between(left.right, right))
	case lean < -1:
		if inner := right.left; inner.totals().height > right.right.totals().height {
			return inner.between(n.between(left, inner.left), right.between(inner.right, right.right))
		}
		return right.between(n.between(left, right.left), right.right)
	}
	return n.between(left, right)
}

func (n *node) with(key, value *Value) *node {
	if n == nil {
		if value.kind == KindNil {
			return nil
		}
		key.text = strings.Clone(key.text) // as With does with the value
		return newNode(key, value, nil, nil)
	}
	switch order := compareKeys(key, &n.key); {
	case order < 0:
		if left := n.left.with(key, value); left != n.left {
			return n.balanced(left, n.right)
		}
	case order > 0:
		if right := n.right.with(key, value); right != n.right {
			return n.balanced(n.left, right)
		}
	case value.kind == KindNil:
		return n.without()
	case *value != n.value:
		return newNode(&n.key, value, n.left, n.right)
	}
	return n
}

// without returns the tree of n's children alone.
func (n *node) without() *node {
	if n.right == nil {
		return n.left
	}
	next := n.right
	for next.left != nil {
		next = next.left
	}
	return next.balanced(n.left, n.right.with(&next.key, &Value{}))
}

func (n *node) walk(yield func(Value, Value) bool) bool {
	return n == nil || n.left.walk(yield) && yield(n.key, n.value) && n.right.walk(yield)
}

func (n *node) find(key *Value) *node {
	for n != nil {
		switch order := compareKeys(key, &n.key); {
		case order < 0:
			n = n.left
		case order > 0:
			n = n.right
		default:
			return n
		}
	}
	return nil
}

func (n *node) sizeBeyond(oldRoot *node) int64 {
	if n == nil || n == oldRoot {
		return 0
	}
	switch old := oldRoot.find(&n.key); {
	case oldRoot == nil:
		return n.sums.size
	case old == n:
		return 0
	case old == nil:
		own := n.sums.size - n.left.totals().size - n.right.totals().size
		return own + n.left.sizeBeyond(oldRoot) + n.right.sizeBeyond(oldRoot)
	default:
		own := entrySize + n.value.table.root.sizeBeyond(old.value.table.root)
		if n.value.text != old.value.text {
			own += int64(len(n.value.text))
		}
		return own + n.left.sizeBeyond(oldRoot) + n.right.sizeBeyond(oldRoot)
	}
}
