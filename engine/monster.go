package engine

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/state"
)

// Monster is one row of the monster table. The player is one too.
type Monster struct {
	state state.Monster // all of it that is undone, saved and hashed

	race       *Race
	carrying   *Item    // the first of its inventory
	next, prev *Monster // the others in its cell
	solid      bool
	unplaced   bool // It is on its way into the area, and in no cell yet.
	// tacticBlocked holds while it thinks: a tactic has found its way barred.
	tacticBlocked bool
	heading       int8 // of its latest step, as in StuckState, but kept while it is blocked; see prefetch
}

// ID counts from 1, in order of arrival. None is used twice.
func (m *Monster) ID() int { return m.state.ID }

// Race is the monster's kind.
func (m *Monster) Race() *Race { return m.race }

// Pos is where it stands, or where it died.
func (m *Monster) Pos() Point { return Point(m.state.Cell) }

// HP is its hit points.
func (m *Monster) HP() int { return m.state.HP }

// Alive reports whether it is still on the map.
func (m *Monster) Alive() bool { return m.state.HP > 0 }

// Carrying is the first item of its Inventory, or nil.
func (m *Monster) Carrying() *Item { return m.carrying }

// Last tells how its latest action went.
func (m *Monster) Last() Outcome {
	action := strings.TrimPrefix(m.state.Last, scriptedPrefix)
	return Outcome{action: action, reason: m.state.Reason, refused: m.state.Refused}
}

// hasStepped reports whether its latest action was a step, and was carried out.
func (m *Monster) hasStepped() bool {
	return m.state.Last == actionTypes[verbStep].name && !m.state.Refused
}

// IsFoe reports whether other is of another team. [World.Relation] also knows what a game has set.
func (m *Monster) IsFoe(other *Monster) bool { return m.Team() != other.Team() }

// String names the monster as messages do: "bat #3".
func (m *Monster) String() string { return fmt.Sprintf("%s #%d", m.Name(), m.state.ID) }
