package mapfile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile/sokoban"
)

// The names that a Sokoban level is played by.
const (
	SokobanGame = "sokoban"
	SokobanBox  = "box"
	SokobanGoal = "goal"
)

var sokobanLegend = map[rune]string{
	'#': kinds.WallName, '@': engine.PlayerRace, '+': engine.PlayerRace,
	'$': SokobanBox, '*': SokobanBox, '.': SokobanGoal,
}

var boxInARow = regexp.MustCompile(`(?m)^[ \t\d_-]*#[\d#@+. _|()-]*[$*][\d#@+$*. _|()-]*$`)

// isCollection reports whether a file holds Sokoban levels. Where the file does not say, the game decides.
func isCollection(file content.File, game string) bool {
	extension := strings.ToLower(filepath.Ext(file.Name))
	switch {
	case slices.Contains(content.CollectionExtensions, extension) || sokoban.IsXML(file.Text):
		return true
	case strings.HasPrefix(strings.TrimSpace(file.Text), fence):
		return false
	case game == "":
		return extension == ".txt" && boxInARow.MatchString(file.Text)
	case game == SokobanGame:
		// A map or a test may leave out the walls that a level needs. In any other file that is a flaw to report.
		mayBeOpen := extension == content.Maps.Extension || content.IsTest(file.Name)
		return !mayBeOpen && boxInARow.MatchString(file.Text) || hasPlayableLevel(file)
	}
	// A user's own game may be a Sokoban by another name.
	_, builtIn := content.Embedded().Lookup(content.Games, game)
	return !builtIn && isCollection(file, "") && hasPlayableLevel(file)
}

func hasPlayableLevel(file content.File) bool {
	collection, _ := sokoban.Read(file.Text)
	return slices.ContainsFunc(collection.Levels, func(level sokoban.Level) bool {
		_, flaw := level.Board(engine.MaxSide)
		return flaw == nil
	})
}

// Levels returns the titles of a collection's levels, or nil for a file that is one map.
func Levels(file content.File) []string { return Choice{}.Levels(file) }

// Levels is like the function Levels, but the chosen game may decide whether the file is a collection.
func (c Choice) Levels(file content.File) (titles []string) {
	if isCollection(file, c.game()) {
		collection, _ := sokoban.Read(file.Text) // A flaw is reported when a level is read.
		for _, level := range collection.Levels {
			titles = append(titles, level.Title)
		}
	}
	return titles
}

// readLevel takes one level of a collection for the map's rows.
func (m *Map) readLevel(choice Choice) error {
	collection, flaw := sokoban.Read(m.File.Text)
	levels := collection.Levels
	whole := fault.Place{File: m.File.Name}
	switch {
	case flaw != nil:
		return m.File.Line(flaw.Line).Errorf("this is not valid XML: %s", flaw.Cause).
			Fix("Mend it, or see whether the file was cut short.")
	case len(levels) == 0 && sokoban.IsXML(m.File.Text):
		return whole.Errorf("there is no Sokoban level in this file").
			Fix("In XML a level is a <Level>, with an <L> for each row.")
	case len(levels) == 0:
		return whole.Errorf("there is no Sokoban level in this file").
			Fix("A level is rows of # @ $ . * + and spaces, with walls all round.")
	case choice.Level > len(levels):
		return whole.Errorf("there is no level %d", choice.Level).Fix("Choose one from 1 to %d.", len(levels))
	}
	m.Level, m.Levels = max(1, choice.Level), len(levels)
	level := levels[m.Level-1]
	rows, flaw := level.Board(engine.MaxSide)
	if flaw != nil {
		e := m.File.Line(flaw.Line).Errorf("level %d cannot be played: %s", m.Level, flaw.Cause).
			Fix("Mend it, or choose another with --level.")
		if choice.game() == "" && !isCollection(m.File, DefaultGame) {
			e.Remedy += " If the file is a map and not Sokoban, name its game with --game."
		}
		return e
	}
	m.About = cmp.Or(collection.About, m.Title)
	m.Title = fmt.Sprintf("%s (%d/%d)", level.Title, m.Level, m.Levels)
	m.game.Name = SokobanGame
	m.moves = engine.Moves4
	m.rows = rows
	m.topLine = level.Line
	m.Height = len(rows)
	for _, row := range rows {
		m.Width = max(m.Width, len(row))
	}
	if solution := level.Solution(rows); solution != "" {
		m.Param = m.Param.With(data.String("known"), data.String(solution))
	}
	return m.useSokobanLegend()
}

func (m *Map) useSokobanLegend() error {
	m.presetLegend(sokobanLegend)
	m.beneath = map[rune]*kinds.Kind{'+': m.legend['.'], '*': m.legend['.']}
	return m.Kinds.Check(m.legend['.'])
}

// inferSokobanLegend gives Sokoban's legend to a map that is played as Sokoban and drawn like a level: it has
// no legend, only Sokoban's symbols, and a goal for each box. Its dots would otherwise be floor.
func (m *Map) inferSokobanLegend(choice Choice) error {
	if cmp.Or(choice.game(), m.game.Name) != SokobanGame || len(m.legend) > 0 {
		return nil
	}
	cells := strings.Join(m.rows, "")
	boxes, goals := strings.Count(cells, "$"), strings.Count(cells, ".")+strings.Count(cells, "+")
	if strings.Trim(cells, "#@+$*. ") != "" || boxes == 0 || boxes != goals {
		return nil
	}
	return m.useSokobanLegend()
}

// HasGoal reports whether the grid has a Sokoban goal.
func (m *Map) HasGoal() bool {
	for symbol, kind := range m.symbols {
		if kind.Name == SokobanGoal || m.beneath[symbol] != nil {
			return true
		}
	}
	return false
}
