package syntax

import "monsterm/engine/internal/base/buffer"

// Source is a buffer in a language. It reads only the lines that are asked for, and remembers them, so that a key
// costs the same in a long text as in a short one.
type Source struct {
	*buffer.Buffer
	Language Language

	states []State // at the start of each of the first lines
	spans  map[lineInState][]Span
}

type lineInState struct {
	line  string
	state State
}

// mostRemembered is the number of lines whose spans are kept: some screenfuls.
const mostRemembered = 2000

// NewSource returns a source with the cursor at its start.
func NewSource(text string, language Language) *Source {
	return &Source{Buffer: buffer.New(text), Language: language, states: []State{{}}}
}

// SetLanguage is for a text that has been given another name.
func (s *Source) SetLanguage(language Language) {
	if language != s.Language {
		*s = Source{Buffer: s.Buffer, Language: language, states: []State{{}}}
	}
}

// Spans splits a line, counted from 0.
func (s *Source) Spans(number int) []Span {
	key := lineInState{s.Line(number), s.stateAt(number)}
	spans, known := s.spans[key]
	if !known {
		if s.spans == nil || len(s.spans) >= mostRemembered {
			s.spans = map[lineInState][]Span{}
		}
		spans, _ = s.Language.Line(key.line, key.state)
		s.spans[key] = spans
	}
	return spans
}

func (s *Source) stateAt(number int) State {
	s.states = s.states[:min(len(s.states), s.TakeFirstChanged()+1)]
	for last := len(s.states) - 1; last < number; last++ {
		s.states = append(s.states, s.Language.StateAfter(s.Line(last), s.states[last]))
	}
	return s.states[number]
}

// SpansBefore returns the spans of a line up to a place. The last may be cut short.
func (s *Source) SpansBefore(p buffer.Pos) (before []Span) {
	left := p.Byte
	for _, span := range s.Spans(p.Line) {
		if left <= 0 {
			break
		}
		span.Text = span.Text[:min(left, len(span.Text))]
		before = append(before, span)
		left -= len(span.Text)
	}
	return before
}

// InGrid reports whether a line is a row of a map.
func (s *Source) InGrid(number int) bool {
	return s.Language == Map && len(s.Spans(number)) == 1 && s.Spans(number)[0].Style == Grid
}

// GridRow is which of a map's rows a line is, from 1.
func (s *Source) GridRow(number int) int {
	first := number
	for first > 0 && s.stateAt(first).part == mapGrid && s.InGrid(first-1) {
		first--
	}
	for first < number && s.Line(first) == "" {
		first++
	}
	return number - first + 1
}
