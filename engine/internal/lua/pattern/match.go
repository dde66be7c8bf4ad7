package pattern

import "strings"

// Span is a part of the subject, as byte offsets from 0. In a position capture End is -1.
type Span struct{ Start, End int }

// Match is where a pattern matched.
type Match struct {
	Span
	Captures []Span
}

// Anchored reports whether the pattern is tried in one place only.
func (p *Pattern) Anchored() bool { return p.anchored }

// Find returns the first match that starts at or after from. It calls spend
// with about the number of bytes looked at, and spend may panic to stop it.
func (p *Pattern) Find(subject string, from int, spend func(work int)) (Match, bool) {
	m := matcher{subject: subject, captures: make([]Span, p.captures), spend: spend}
	for start := from; start <= len(subject); start++ {
		if end := m.match(p.items, start); end >= 0 {
			return Match{Span{start, end}, m.captures}, true
		}
		if p.anchored {
			break
		}
	}
	return Match{}, false
}

type matcher struct {
	subject  string
	captures []Span
	spend    func(work int)
}

func (m *matcher) has(it *item, at int) bool { return at < len(m.subject) && it.set.has(m.subject[at]) }

// match returns where items end if they match at the offset, or else -1.
func (m *matcher) match(items []item, at int) int {
	for i := range items {
		m.spend(2)
		it := &items[i]
		if it.repeat != 0 {
			return m.repeated(it, items[i+1:], at)
		}
		at = m.once(it, at)
		if at < 0 {
			break
		}
	}
	return at
}

// once is match for one item that does not repeat.
func (m *matcher) once(it *item, at int) int {
	switch it.op {
	case opSet:
		if m.has(it, at) {
			return at + 1
		}
	case opOpen, opPosition:
		m.captures[it.capture] = Span{at, -1}
		return at
	case opClose:
		m.captures[it.capture].End = at
		return at
	case opBackReference:
		span := m.captures[it.capture]
		m.spend(max(0, span.End-span.Start) / 8)
		if span.End >= 0 && strings.HasPrefix(m.subject[at:], m.subject[span.Start:span.End]) {
			return at + span.End - span.Start
		}
	case opBalanced:
		return m.balanced(it, at)
	case opFrontier:
		if !it.set.has(m.byteAt(at-1)) && it.set.has(m.byteAt(at)) {
			return at
		}
	case opEnd:
		if at == len(m.subject) {
			return at
		}
	}
	return -1
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

func (m *matcher) balanced(it *item, start int) int {
	if start >= len(m.subject) || m.subject[start] != it.open {
		return -1
	}
	depth := 1
	at := start + 1
	for ; at < len(m.subject) && depth > 0; at++ {
		switch m.subject[at] {
		case it.close:
			depth--
		case it.open:
			depth++
		}
	}
	m.spend(at - start)
	if depth > 0 {
		return -1
	}
	return at
}

// repeated tries each number of repeats in turn, until the rest of the pattern matches too.
func (m *matcher) repeated(it *item, rest []item, at int) int {
	if it.repeat == '-' {
		for ; ; at++ {
			if end := m.match(rest, at); end >= 0 || !m.has(it, at) {
				return end
			}
		}
	}
	fewest, most := at, at
	for m.has(it, most) && (it.repeat != '?' || most == at) {
		most++
	}
	m.spend(most - at)
	if it.repeat == '+' {
		fewest++
	}
	for ; most >= fewest; most-- {
		if end := m.match(rest, most); end >= 0 {
			return end
		}
	}
	return -1
}
