package content

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/sokoban"
)

// The names that a Sokoban level is played by.
const (
	SokobanGame = "sokoban"
	SokobanBox  = "box"
	SokobanGoal = "goal"
)

var collectionExtensions = []string{".xsb", ".sok"}

var boxInARow = regexp.MustCompile(`(?m)^[ \t\d_-]*#[\d#@+. _|()-]*[$*][\d#@+$*. _|()-]*$`)

// isCollection reports whether a file holds Sokoban levels.
func isCollection(file File) bool {
	extension := strings.ToLower(filepath.Ext(file.Name))
	if extension == ".txt" {
		return !strings.HasPrefix(strings.TrimSpace(file.Text), fence) && boxInARow.MatchString(file.Text)
	}
	return slices.Contains(collectionExtensions, extension)
}

// Levels returns the titles of a collection's levels, or nil for a file that is one map.
func Levels(file File) (titles []string) {
	if isCollection(file) {
		for _, level := range sokoban.Split(file.Text) {
			titles = append(titles, level.Title)
		}
	}
	return titles
}

// readLevel takes one level of a collection for the map's rows.
func (m *Map) readLevel(number int) error {
	levels, whole := sokoban.Split(m.File.Text), fault.Place{File: m.File.Name}
	if len(levels) == 0 {
		return whole.Errorf("there is no Sokoban level in this file").Fix("A level is rows of # @ $ . * + and spaces, with walls all round.")
	} else if number > len(levels) {
		return whole.Errorf("there is no level %d", number).Fix("Choose one from 1 to %d.", len(levels))
	}
	m.Level, m.Levels = max(1, number), len(levels)
	level := levels[m.Level-1]
	rows, flaw := level.Board(engine.MaxSide)
	if flaw != nil {
		return m.File.Line(flaw.Line).Errorf("level %d cannot be played: %s", m.Level, flaw.Cause).Fix("Mend it, or choose another with --level.")
	}
	m.About, m.Title = cmp.Or(sokoban.Intro(m.File.Text), m.Title), fmt.Sprintf("%s (%d/%d)", level.Title, m.Level, m.Levels)
	m.rows, m.topLine, m.Height, m.game.name, m.moves = rows, level.Line, len(rows), SokobanGame, engine.Moves4
	for _, row := range rows {
		m.Width = max(m.Width, len(row))
	}
	if level.Solution != "" {
		m.Param = m.Param.With(data.String("known"), data.String(level.Solution))
	}
	m.presetLegend(map[rune]string{'#': "wall", '@': engine.PlayerRace, '+': engine.PlayerRace, '$': SokobanBox, '*': SokobanBox, '.': SokobanGoal})
	m.beneath = map[rune]*Kind{'+': m.Kinds.legend['.'], '*': m.Kinds.legend['.']}
	return m.Kinds.Check(m.Kinds.legend['.'])
}
