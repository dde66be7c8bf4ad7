// Package pattern matches Lua 5.1's string patterns, and counts its work so
// that a caller can stop a pattern that would take years. It knows no Lua values.
package pattern

import (
	"errors"
	"strings"
)

const maxCaptures = 32

type op uint8

const (
	opSet           op = iota // one byte of a set, perhaps repeated
	opOpen                    // (
	opClose                   // )
	opPosition                // ()
	opBackReference           // %1
	opBalanced                // %bxy
	opFrontier                // %f[set]
	opEnd                     // $
)

// item is one element of a pattern. Its op says which of the other fields count.
type item struct {
	set         byteSet
	op          op
	repeat      byte // '?', '*', '+', '-' or 0
	capture     uint8
	open, close byte
}

type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b>>6]>>(b&63)&1 == 1 }

func (s *byteSet) addRange(first, last byte) {
	for b := int(first); b <= int(last); b++ {
		s[b>>6] |= 1 << (b & 63)
	}
}

func (s byteSet) not() byteSet { return byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }

func (s byteSet) or(t byteSet) byteSet {
	return byteSet{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

// classes holds the set that each byte stands for after a %.
var classes = func() (sets [256]byteSet) {
	for b := range sets {
		sets[b].addRange(byte(b), byte(b))
	}
	for letter, ranges := range map[byte]string{
		'a': "azAZ", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'l': "az", 'p': "!/:@[`{~",
		's': "\t\r  ", 'u': "AZ", 'w': "azAZ09", 'x': "afAF09", 'z': "\x00\x00",
	} {
		var set byteSet
		for i := 0; i < len(ranges); i += 2 {
			set.addRange(ranges[i], ranges[i+1])
		}
		sets[letter], sets[letter-'a'+'A'] = set, set.not()
	}
	return sets
}()

// Pattern is a pattern that has been read and found well formed.
type Pattern struct {
	items    []item
	captures int
	anchored bool
}

// Compile reads a pattern. A leading ^ anchors it only if mayAnchor, since it doesn't in gmatch.
func Compile(source string, mayAnchor bool) (*Pattern, error) {
	c := compiler{rest: source}
	if mayAnchor {
		c.rest, c.anchored = strings.CutPrefix(source, "^")
	}
	for c.rest != "" {
		it, err := c.item()
		if err != nil {
			return nil, err
		}
		c.items = append(c.items, it)
	}
	if len(c.unclosed) > 0 {
		return nil, errors.New("a '(' is never closed")
	}
	return &c.Pattern, nil
}

type compiler struct {
	Pattern
	rest     string
	unclosed []uint8
	closed   [maxCaptures]bool
}

// take consumes a prefix, and reports whether it was there.
func (c *compiler) take(prefix string) (ok bool) {
	c.rest, ok = strings.CutPrefix(c.rest, prefix)
	return ok
}

func (c *compiler) next() byte {
	b := c.rest[0]
	c.rest = c.rest[1:]
	return b
}

func (c *compiler) item() (it item, err error) {
	switch {
	case c.take("("):
		return c.open()
	case c.take(")"):
		if len(c.unclosed) == 0 {
			return it, errors.New("a ')' closes nothing")
		}
		it = item{op: opClose, capture: c.unclosed[len(c.unclosed)-1]}
		c.unclosed = c.unclosed[:len(c.unclosed)-1]
		c.closed[it.capture] = true
	case c.rest == "$":
		it.op = opEnd
		c.rest = ""
	case c.take("%b"):
		if len(c.rest) < 2 {
			return it, errors.New("%b needs two characters after it")
		}
		it = item{op: opBalanced, open: c.next(), close: c.next()}
	case c.take("%f"):
		if !c.take("[") {
			return it, errors.New("%f needs a [set] after it")
		}
		it.op = opFrontier
		it.set, err = c.bracket()
	case len(c.rest) > 1 && c.rest[0] == '%' && classes['d'].has(c.rest[1]):
		c.next()
		it = item{op: opBackReference, capture: c.next() - '1'}
		if it.capture >= maxCaptures || !c.closed[it.capture] {
			return it, errors.New("it refers to a capture that has not been made")
		}
	default:
		it.set, err = c.single()
		if c.rest != "" && strings.IndexByte("?*+-", c.rest[0]) >= 0 {
			it.repeat = c.next()
		}
	}
	return it, err
}

// open reads what follows a '('.
func (c *compiler) open() (item, error) {
	if c.captures == maxCaptures {
		return item{}, errors.New("it has more than 32 captures")
	}
	it := item{op: opOpen, capture: uint8(c.captures)}
	c.captures++
	if c.take(")") {
		it.op = opPosition
		c.closed[it.capture] = true
	} else {
		c.unclosed = append(c.unclosed, it.capture)
	}
	return it, nil
}

// single reads an item that matches one byte: a literal, a '.', a class or a set.
func (c *compiler) single() (set byteSet, err error) {
	switch b := c.next(); {
	case b == '.':
		return set.not(), nil
	case b == '[':
		return c.bracket()
	case b != '%':
		set.addRange(b, b)
		return set, nil
	case c.rest == "":
		return set, errors.New("it ends with '%'")
	}
	return classes[c.next()], nil
}

// bracket reads a set after its '['. A ']' that comes first is a member.
func (c *compiler) bracket() (set byteSet, err error) {
	negated := c.take("^")
	for first := true; first || !c.take("]"); first = false {
		if len(c.rest) < 2 {
			return set, errors.New("a '[' is never closed")
		}
		switch b := c.next(); {
		case b == '%':
			set = set.or(classes[c.next()])
		case len(c.rest) > 1 && c.rest[0] == '-' && c.rest[1] != ']':
			c.next()
			set.addRange(b, c.next())
		default:
			set.addRange(b, b)
		}
	}
	if negated {
		return set.not(), nil
	}
	return set, nil
}
