package state

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// StartArea is what scripts call the area that a run starts in. Its stored name is "".
const StartArea = "start"

// The limits on all of a run's areas together.
const (
	MostAreas     = 1000
	MostAreaCells = 2 * 4096 * 4096
)

// Called is the area's name as scripts see it.
func (a *Area) Called() string { return cmp.Or(a.Name, StartArea) }

// FindLeft returns where an area that has been left is or belongs, in Left.
func (r *Run) FindLeft(called string) (index int, found bool) {
	return slices.BinarySearchFunc(r.Left, called, func(a *LeftArea, called string) int {
		return strings.Compare(a.Called(), called)
	})
}

// Areas yields the present area, and then those that have been left.
func (w *World) Areas() iter.Seq[*Area] {
	return func(yield func(*Area) bool) {
		if !yield(&w.Area) {
			return
		}
		for _, left := range w.Left {
			if !yield(&left.Area) {
				return
			}
		}
	}
}

// Start is the area that the run started in.
func (w *World) Start() *Area {
	if i, found := w.FindLeft(StartArea); found {
		return &w.Left[i].Area
	}
	return &w.Area
}

// FindMonster returns the index of the monster with that id, or where it belongs.
func (a *Area) FindMonster(id int) (index int, found bool) {
	return slices.BinarySearchFunc(a.Monsters, id, func(m Monster, id int) int { return cmp.Compare(m.ID, id) })
}

// FindItem is FindMonster for an item.
func (a *Area) FindItem(id int) (index int, found bool) {
	return slices.BinarySearchFunc(a.Items, id, func(it Item, id int) int { return cmp.Compare(it.ID, id) })
}

// Party is some monsters, with all that they carry.
type Party struct {
	Monsters []Monster
	Items    []Item
}

// TakeOut removes a party from the area. The area gets new lists, so it may have shared the old ones.
func (a *Area) TakeOut(ids []int) (party Party) {
	leaves := map[int]bool{}
	for _, id := range ids {
		leaves[id] = id != 0
	}
	a.Monsters, party.Monsters = split(a.Monsters, func(m Monster) bool { return leaves[m.ID] })
	a.Items, party.Items = split(a.Items, func(it Item) bool { return leaves[it.Holder] })
	return party
}

func split[E Monster | Item](all []E, leaves func(E) bool) (stay, leave []E) {
	for _, e := range all {
		if leaves(e) {
			leave = append(leave, e)
		} else {
			stay = append(stay, e)
		}
	}
	return stay, leave
}

// BringIn adds a party to the area, all in one cell. The area gets new lists.
func (a *Area) BringIn(party Party, at Cell) {
	a.Monsters = slices.Clone(a.Monsters)
	for _, m := range party.Monsters {
		m.Cell, m.Route, m.Stuck = at, Route{}, StuckState{}
		a.Monsters = append(a.Monsters, m)
	}
	a.Items = slices.Concat(a.Items, party.Items)
	slices.SortFunc(a.Monsters, func(x, y Monster) int { return cmp.Compare(x.ID, y.ID) })
	slices.SortFunc(a.Items, func(x, y Item) int { return cmp.Compare(x.ID, y.ID) })
}

// Delay makes the area's scent last so many turns longer, as if it had stood still for them. The area gets new lists.
func (a *Area) Delay(turns int) {
	a.Trails = slices.Clone(a.Trails)
	for i := range a.Trails {
		marks := slices.Clone(a.Trails[i].Marks)
		for j := range marks {
			marks[j][2] += int64(turns)
		}
		a.Trails[i].Marks = marks
	}
}

// Renumber adds to every id, so that an area that was built alone can join a run.
func (a *Area) Renumber(by int) {
	for i := range a.Monsters {
		a.Monsters[i].ID += by
	}
	for i := range a.Items {
		a.Items[i].ID += by
	}
}

var leftAreaFields = findNewFields(reflect.TypeFor[LeftArea](), false, "")

// Hash sums up the whole area.
func (a *LeftArea) Hash() uint64 {
	var h Hasher
	h.fields(leftAreaFields, reflect.ValueOf(a).Elem(), 0)
	return h.Sum()
}

// Journey is the move to another area that a game has asked for.
type Journey struct {
	To      string // as scripts call it
	New     *World // the area as its map builds it, if this is the first visit
	NewExit Cell   // where that map puts the player, or the zero Cell
	At      Cell   // where the player is to arrive, or the zero Cell
	Terrain string // or else on this terrain, or ""
	With    []int  // the ids of those who come along
	AskedAt fault.Place
}
