package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/shrink"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// scenarioOf is the original test with a case's map, keys and turns.
func (s *shrinker) scenarioOf(c shrink.Case) *script.Scenario {
	sc := *s.original
	sc.Keys = session.KeysOf(c.Keys).String()
	sc.Turns = c.Turns
	sc.Expect = strings.Join(c.Expected.Rows(), "\n")
	counts := c.Counts
	sc.Duel = squadSize.ReplaceAllStringFunc(sc.Duel, func(string) string {
		size := counts[0].Value
		counts = counts[1:]
		return strconv.Itoa(size)
	})
	sc.Set = slices.Clone(sc.Set)
	for i, count := range counts {
		if amount := s.amounts[i]; count.Value != amount.Value {
			isReplaced := func(setting string) bool { return strings.HasPrefix(setting, amount.Key+"=") }
			setting := fmt.Sprintf("%s=%d", amount.Key, count.Value)
			if at := slices.IndexFunc(sc.Set, isReplaced); at >= 0 {
				sc.Set[at] = setting // The order of the spawns decides where they land.
			} else {
				sc.Set = append(sc.Set, setting)
			}
		}
	}
	if c.Grid != nil {
		sc.Map = s.drawing.Text(c.Grid.Rows(), sc.Expect)
		sc.Level = 0
		sc.Set = slices.DeleteFunc(sc.Set, mapfile.ShapesTheGrid)
	}
	return &sc
}

// squadSize matches the numbers of a duel such as "3 jackal vs 2x bat".
var squadSize = regexp.MustCompile(`\b\d+`)

func duelCounts(duel string) (counts []shrink.Count) {
	for _, digits := range squadSize.FindAllString(duel, -1) {
		size, _ := strconv.Atoi(digits)
		counts = append(counts, shrink.Count{Value: size, Least: 1})
	}
	return counts
}

// withAmounts lets a case lose its spawns, and the size of a generated map.
func (s *shrinker) withAmounts(c shrink.Case) shrink.Case {
	if s.failed.run.FromSave() {
		return c
	}
	s.amounts = s.failed.run.Map.Amounts()
	c.Counts = slices.Clone(c.Counts)
	for _, amount := range s.amounts {
		count := shrink.Count{Value: amount.Value, Least: amount.Least}
		if amount.Kind != nil && s.symptom.isAtEnd() && (amount.Kind.Race != nil || s.isNamed(amount.Kind, c)) {
			count.Least = min(1, amount.Value)
		}
		c.Counts = append(c.Counts, count)
	}
	return c
}

// draw gives a case a grid, in place of its generator and its spawns. Drawn monsters get their ids in reading order,
// and their luck goes by their ids, so it may take another seed for the case to fail.
func (s *shrinker) draw(c shrink.Case) (drawn shrink.Case, ok bool) {
	const layouts, seedsOfEach = 10, 30
	setup, err := s.suite.Load(s.scenarioOf(c))
	if err != nil || setup.FromSave() {
		return c, false
	}
	drawn = c
	drawn.Counts = c.Counts[:len(duelCounts(s.original.Duel))]
	drawn.Aligned = c.Expected != nil && s.failed.run.World.Area() == state.StartArea
	for layout := range uint64(layouts) {
		if s.drawing, err = setup.Map.Draw(c.Seed+layout, setup.GameName()); err != nil {
			return c, false
		}
		if slices.EqualFunc(drawn.Grid, s.drawing.Rows, slices.Equal) {
			break // The seed does not change this map.
		}
		drawn.Grid = s.drawing.Rows
		s.needed = s.neededSymbols(drawn)
		for seed := range uint64(seedsOfEach) {
			drawn.Seed = c.Seed + layout + seed
			if s.stopped(c) {
				return c, false
			}
			if s.fails(drawn) {
				return drawn, true
			}
		}
	}
	return c, false
}

// neededSymbols says who must stay on the map. That something has not happened by the end shows nothing once those
// that it was about are gone: the player, the last monster with a mind, and the last of each kind that is named.
func (s *shrinker) neededSymbols(c shrink.Case) (needed [][]rune) {
	if !s.symptom.isAtEnd() {
		return nil
	}
	var thinkers []rune
	for symbol, kind := range s.drawing.Kinds {
		switch {
		case symbol == s.drawing.Floor || !hasSymbol(c.Grid, symbol):
			continue
		case kind.Name == engine.PlayerRace || s.isNamed(kind, c):
			needed = append(needed, []rune{symbol})
		}
		if kind.Race != nil && kind.AI() != "" {
			thinkers = append(thinkers, symbol)
		}
	}
	if thinkers != nil {
		needed = append(needed, thinkers)
	}
	return needed
}

func hasSymbol(grid shrink.Grid, symbol rune) bool {
	return slices.ContainsFunc(grid, func(row []rune) bool { return slices.Contains(row, symbol) })
}

func (s *shrinker) hasAllNeeded(c shrink.Case) bool {
	isThere := func(symbol rune) bool { return hasSymbol(c.Grid, symbol) }
	isLacking := func(symbols []rune) bool { return !slices.ContainsFunc(symbols, isThere) }
	return c.Grid == nil || !slices.ContainsFunc(s.needed, isLacking)
}

// isNamed reports whether a race or an item is in the test's name, in its failing check, or in a cell that it expects.
func (s *shrinker) isNamed(kind *kinds.Kind, c shrink.Case) bool {
	words := s.original.Name
	for _, call := range s.calls() {
		words += " " + call.Fields[s.symptom.key]
	}
	for _, p := range c.Expected.Marked() {
		words += " " + s.failed.run.Map.KindOf(c.Expected.At(p))
	}
	name := regexp.MustCompile(`(?i)(^|\PL)` + regexp.QuoteMeta(kind.Name) + `(e?s)?(\PL|$)`)
	return kind.Terrain == nil && name.MatchString(words)
}

// differingCells returns an expected map that has only the first two cells in which the run differs, since a thing
// that is out of place makes two. It returns nil if the sizes differ.
func differingCells(expected []string, run *session.Run) (cells shrink.Grid) {
	const most = 2
	width, kept := run.World.Width(), 0
	if len(expected) != run.World.Height() {
		return nil
	}
	for y, line := range expected {
		row := []rune(norm.NFC.String(strings.TrimRight(line, " \t")))
		if len(row) > width {
			return nil
		}
		row = append(row, slices.Repeat([]rune{' '}, width-len(row))...)
		for x, want := range row {
			if want == ' ' && run.Map.KindOf('.') == run.Map.KindOf(want) {
				want = '.' // A blank would be lost to the indentation.
			}
			row[x] = wildcard
			if kept < most && cellDifference(want, engine.Point{X: x + 1, Y: y + 1}, run) != "" {
				row[x] = want
				kept++
			}
		}
		cells = append(cells, row)
	}
	return cells
}
