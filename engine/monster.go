package engine

import (
	"fmt"

	"monsterm/engine/data"
)

// Monster is one row of the monster table. The player is one too.
type Monster struct {
	id     int
	race   *Race
	pos    Point
	hp     int // 0 once dead
	energy int
	random Random
	mem    data.Table
	last   Outcome
	course course
	rut    rut
	solid  bool
	balked bool // while it thinks: a tactic has found its way barred

	carrying *Item

	next, prev *Monster // the others in its cell
}

// ID counts from 1, in order of arrival. None is used twice.
func (m *Monster) ID() int { return m.id }

// Race is the monster's kind.
func (m *Monster) Race() *Race { return m.race }

// Pos is where it stands, or where it died.
func (m *Monster) Pos() Point { return m.pos }

// HP is its hit points.
func (m *Monster) HP() int { return m.hp }

// Alive reports whether it is still on the map.
func (m *Monster) Alive() bool { return m.hp > 0 }

// Carrying is the item that it holds, or nil.
func (m *Monster) Carrying() *Item { return m.carrying }

// Last tells how its latest action went.
func (m *Monster) Last() Outcome { return m.last }

// IsFoe reports whether other is of another team.
func (m *Monster) IsFoe(other *Monster) bool { return m.race.Team != other.race.Team }

// String names the monster as messages do: "bat #3".
func (m *Monster) String() string { return fmt.Sprintf("%s #%d", m.race.Name, m.id) }
