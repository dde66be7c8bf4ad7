package data

import (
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
	key         key
	value       Value
	left, right *node

	// These describe the node and everything below it.
	size               int64
	count, last, depth int32
	height             int8

	kind Kind // of a Value whose root this is
}

// noNode has the totals of an empty tree.
var noNode node

// totals returns a node to read the totals from, even for nil.
func (n *node) totals() *node {
	if n == nil {
		return &noNode
	}
	return n
}

func newNode(k key, value Value, left, right *node) *node {
	l, r, inner := left.totals(), right.totals(), value.root
	n := new(node)
	n.key, n.value, n.left, n.right, n.kind = k, value, left, right, KindTable
	n.size = min(maxSize, l.size+r.size+inner.size+entrySize+int64(len(k.text)+len(value.text)))
	n.count = l.count + r.count + 1
	n.last = max(l.last, r.last)
	n.depth = max(l.depth, r.depth, inner.depth+1)
	n.height = max(l.height, r.height) + 1
	if index := k.number; index >= 1 && index < maxIndex && index == float64(int32(index)) {
		n.last = max(n.last, int32(index))
	}
	return n
}

// between copies n's entry onto other children.
func (n *node) between(left, right *node) *node { return newNode(n.key, n.value, left, right) }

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

// with copies the strings that it keeps. A short one may be a slice of a huge one, which Size would not show.
func (n *node) with(k key, value Value) *node {
	if n == nil {
		if value.root == nil {
			return nil
		}
		k.text, value.text = strings.Clone(k.text), strings.Clone(value.text)
		return newNode(k, value, nil, nil)
	}
	switch order := k.compare(n.key); {
	case order < 0:
		if left := n.left.with(k, value); left != n.left {
			return n.balanced(left, n.right)
		}
	case order > 0:
		if right := n.right.with(k, value); right != n.right {
			return n.balanced(n.left, right)
		}
	case value.root == nil:
		return n.without()
	case value != n.value:
		value.text = strings.Clone(value.text)
		return newNode(n.key, value, n.left, n.right)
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
	return next.balanced(n.left, n.right.with(next.key, Value{}))
}

func (n *node) walk(yield func(Value, Value) bool) bool {
	return n == nil || n.left.walk(yield) && yield(n.key.value(), n.value) && n.right.walk(yield)
}

func (n *node) find(k key) *node {
	for n != nil {
		switch order := k.compare(n.key); {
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
	switch old := oldRoot.find(n.key); {
	case oldRoot == nil:
		return n.size
	case old == n:
		return 0
	case old == nil:
		own := n.size - n.left.totals().size - n.right.totals().size
		return own + n.left.sizeBeyond(oldRoot) + n.right.sizeBeyond(oldRoot)
	default:
		own := entrySize + n.value.Table().SizeBeyond(old.value.Table())
		if n.value.text != old.value.text {
			own += int64(len(n.value.text))
		}
		return own + n.left.sizeBeyond(oldRoot) + n.right.sizeBeyond(oldRoot)
	}
}
