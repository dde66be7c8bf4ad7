package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/pattern"
)

// search matches a pattern against a subject, and charges for the work. gopher-lua's own matcher cannot be stopped.
type search struct {
	*pattern.Pattern
	vm      *VM
	subject string
	work    int // done but not yet charged, since it is less than a step
}

const (
	maxPatternLength = 10_000
	workPerStep      = 4
)

func newSearch(c Call, mayAnchor bool) *search {
	subject, source := c.String(1), c.String(2)
	if len(source) > maxPatternLength {
		panic(fault.Errorf("a pattern can be at most %d characters long", maxPatternLength).
			Fix("To look for plain text: string.find(s, text, 1, true)"))
	}
	c.VM.Charge(8 + 2*len(source))
	p, err := pattern.Compile(source, mayAnchor)
	if err != nil {
		panic(fault.Errorf("the pattern %q is malformed: %v", source, err).
			Fix("Put %% before a sign to match the sign itself."))
	}
	return &search{Pattern: p, vm: c.VM, subject: subject}
}

func (s *search) find(from int) (pattern.Match, bool) {
	s.vm.Charge(4)
	return s.Find(s.subject, from, func(work int) {
		s.work += work
		s.vm.Charge(s.work / workPerStep)
		s.work %= workPerStep
	})
}

func (s *search) value(span pattern.Span) lua.LValue {
	if span.End < 0 {
		return Int(span.Start + 1)
	}
	s.vm.Allocate(stringBytes)
	return lua.LString(s.subject[span.Start:span.End])
}

// captures are the match's captures, or the whole match if the pattern has none.
func (s *search) captures(m pattern.Match) []lua.LValue {
	if len(m.Captures) == 0 {
		return []lua.LValue{s.value(m.Span)}
	}
	values := make([]lua.LValue, len(m.Captures))
	for i, span := range m.Captures {
		values[i] = s.value(span)
	}
	return values
}

// start is the offset that the third argument names.
func start(c Call) int {
	length := len(c.String(1))
	return max(0, min(position(c.optionalInt(3, 1), length)-1, length))
}

func stringFind(c Call) int {
	from := start(c)
	wanted := c.String(2)
	askedForPlain := lua.LVAsBool(c.Get(4))
	if askedForPlain || len(wanted) <= maxPatternLength && !strings.ContainsAny(wanted, "^$*+?.([%-") {
		rest := c.String(1)[from:]
		at := strings.Index(rest, wanted)
		if at < 0 {
			c.VM.Charge(2 + (len(rest)+len(wanted))/4)
			return c.Return(lua.LNil)
		}
		c.VM.Charge(2 + (at+len(wanted))/4)
		return c.Return(Int(from+at+1), Int(from+at+len(wanted)))
	}
	s := newSearch(c, true)
	m, ok := s.find(from)
	if !ok {
		return c.Return(lua.LNil)
	}
	c.Return(Int(m.Start+1), Int(m.End))
	if len(m.Captures) == 0 {
		return 2
	}
	return 2 + c.Return(s.captures(m)...)
}

func stringMatch(c Call) int {
	s := newSearch(c, true)
	if m, ok := s.find(start(c)); ok {
		return c.Return(s.captures(m)...)
	}
	return c.Return(lua.LNil)
}

func stringGmatch(c Call) int {
	s := newSearch(c, false)
	from := 0
	mustBeFresh := c.VM.thisCallOnly("gmatch iterator")
	c.VM.Allocate(512 + 80*int64(len(c.String(2))))
	return c.Return(c.VM.Function("string.gmatch", func(c Call) int {
		mustBeFresh()
		m, ok := s.find(from)
		if !ok {
			from = len(s.subject) + 1
			return 0
		}
		from = max(m.End, m.Start+1)
		return c.Return(s.captures(m)...)
	}))
}

func stringGsub(c Call) int {
	s := newSearch(c, true)
	out := builder{vm: c.VM}
	replace := replacer(c, s, &out)
	copied, from, count := 0, 0, 0
	for most := c.optionalInt(4, len(s.subject)+1); count < most && (count == 0 || !s.Anchored()); count++ {
		m, ok := s.find(from)
		if !ok {
			break
		}
		out.add(s.subject[copied:m.Start])
		replace(m)
		copied = m.End
		from = max(m.End, m.Start+1)
	}
	out.add(s.subject[copied:])
	return c.Return(out.value(), Int(count))
}

// replacer returns what writes the replacement for a match, by gsub's third argument.
func replacer(c Call, s *search, out *builder) func(pattern.Match) {
	with := c.Get(3)
	if template, ok := toText(with); ok {
		return func(m pattern.Match) { s.expand(template, m, out) }
	}
	if _, isTable := c.VM.AsTable(with); !isFunction(with) && !isTable {
		panic(c.Wrong(3, "a string, a table or a function"))
	}
	return func(m pattern.Match) {
		var result lua.LValue
		captures := s.captures(m)
		if isFunction(with) {
			result = c.call(with, captures...)
		} else {
			result = c.index(with, captures[0])
		}
		replacement, ok := toText(result)
		if !lua.LVAsBool(result) {
			replacement = s.subject[m.Start:m.End]
		} else if !ok {
			panic(fault.Errorf("string.gsub cannot put %s in a string", Describe(result)))
		}
		out.add(replacement)
	}
}

// expand writes a template, with %0 for the match and %1 to %9 for its captures.
func (s *search) expand(template string, m pattern.Match, out *builder) {
	for {
		plain, rest, found := strings.Cut(template, "%")
		out.add(plain)
		if !found {
			return
		}
		if rest == "" {
			rest = "\x00" // Lua 5.1 reads on into the end of its C string
		}
		piece := rest[:1]
		if n := int(rest[0] - '0'); n == 0 || n == 1 && len(m.Captures) == 0 {
			piece = s.subject[m.Start:m.End]
		} else if n <= min(9, len(m.Captures)) {
			piece, _ = toText(s.value(m.Captures[n-1]))
		} else if n <= 9 {
			panic(fault.Errorf("the replacement has %%%d, but the pattern has no such capture", n))
		}
		out.add(piece)
		template = rest[1:]
	}
}
