package engine

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// MaxItems is the most items in one world.
const MaxItems = 4_000_000

// ItemKind is what all the items of one kind share. Don't change one while a world uses it.
type ItemKind struct {
	Name    string
	Char    rune
	Color   Color
	Size    int // the largest thing in a cell is drawn
	HP      int
	Defence int
	Armour  int
	Food    int // the hit points that eating it gives back; 0 cannot be eaten
	Param   data.Table
	Traits  data.Table // what each item's traits start as

	DisplayName string // what messages call its items; "" is Name
}

// NewItemKind returns a kind with the defaults of an item file.
func NewItemKind(name string) *ItemKind {
	return &ItemKind{Name: name, Char: '*', Color: White, Size: 2, HP: 1}
}

// Item is a thing that lies in a cell or is carried, and never both.
type Item struct {
	state state.Item // all of it that is undone, saved and hashed

	kind   *ItemKind
	holder *Monster
	below  *Item // the next in its cell's stack, or in its holder's inventory
}

// ID is from the same series as the monsters'.
func (it *Item) ID() int { return it.state.ID }

// Kind is the item's kind.
func (it *Item) Kind() *ItemKind { return it.kind }

// Pos is where it lies, or where its holder stands.
func (it *Item) Pos() Point {
	if it.holder != nil {
		return it.holder.Pos()
	}
	return Point(it.state.Cell)
}

// HP is its hit points.
func (it *Item) HP() int { return it.state.HP }

// Exists reports whether it has not been eaten, destroyed or removed.
func (it *Item) Exists() bool { return it.state.HP > 0 }

// Holder is who carries it, or nil.
func (it *Item) Holder() *Monster { return it.holder }

// String names the item as messages do: "carrot #3".
func (it *Item) String() string { return fmt.Sprintf("%s #%d", it.Name(), it.state.ID) }

// Items yields all the items in id order, carried ones too.
func (a *area) Items() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for _, it := range a.items {
			a.work++
			if it.Exists() && !yield(it) {
				return
			}
		}
	}
}

// Item returns the item with that id, or nil if it does not exist.
func (a *area) Item(id int) *Item {
	i, found := slices.BinarySearchFunc(a.items, id, func(it *Item, id int) int { return cmp.Compare(it.ID(), id) })
	if !found || !a.items[i].Exists() {
		return nil
	}
	return a.items[i]
}

// SpawnItem adds an item at p. If the cell is the trouble, the error is a [Refusal].
func (w *World) SpawnItem(kind *ItemKind, p Point) (*Item, error) {
	return w.Inside(state.Access).SpawnItemWith(kind, p, state.Overrides{})
}

// SpawnItemWith is SpawnItem for an item that differs from its kind.
func (in *inside) SpawnItemWith(kind *ItemKind, p Point, own state.Overrides) (*Item, error) {
	w := (*World)(in)
	if why := w.roomForItem(p); why.Refused() {
		return nil, why.Err()
	}
	it, err := w.newItem(kind)
	if err == nil {
		w.setOverrides(it, own)
		w.lay(it, p)
		w.emit(Event{Kind: EventSpawn, Item: it, Pos: p})
	}
	return it, err
}

// newItem makes one that is nowhere yet.
func (w *World) newItem(kind *ItemKind) (*Item, error) {
	switch {
	case len(w.items)-w.goneItems >= MaxItems:
		return nil, fmt.Errorf("a map can have at most %d items", MaxItems)
	case kind.HP < 1:
		return nil, fmt.Errorf("the item %s has no hit points", kind.Name)
	}
	w.run.LastID++
	it := &Item{state: state.Item{ID: w.run.LastID, Kind: kind.Name, HP: kind.HP}, kind: kind}
	w.items = append(w.items, it)
	return it, nil
}

// PlaceItem moves an item straight to p, even from someone's hands.
func (w *World) PlaceItem(it *Item, p Point) error {
	if !it.Exists() {
		return fmt.Errorf("%v is gone", it)
	}
	liesThere := it.holder == nil && it.Pos() == p
	if why := w.roomForItem(p); why.Refused() && !liesThere {
		return why.Err()
	}
	w.lift(it)
	w.lay(it, p)
	w.emit(Event{Kind: EventPlace, Item: it, Pos: p})
	return nil
}

// Give puts a new item in the hands of a living monster. If they are full, the error is a [Refusal].
func (w *World) Give(m *Monster, kind *ItemKind) (*Item, error) {
	if why := m.roomToCarry(); why.Refused() {
		return nil, why.Err()
	} else if !m.Alive() {
		return nil, fmt.Errorf("%v is dead", m)
	}
	it, err := w.newItem(kind)
	if err == nil {
		m.hold(it)
		w.emit(Event{Kind: EventSpawn, Item: it, Pos: m.Pos()})
	}
	return it, err
}

// RemoveItem takes an item out of the world for good.
func (w *World) RemoveItem(it *Item) {
	if it.Exists() {
		w.emit(Event{Kind: EventRemove, Item: it, Pos: it.Pos()})
		w.discard(it)
	}
}

func (w *World) discard(it *Item) {
	w.lift(it)
	w.memSize -= it.state.Extras.Size()
	it.state.HP = 0
	w.goneItems++
	if 2*w.goneItems > len(w.items) {
		// The list is copied, since a caller may be going through it.
		w.items = slices.DeleteFunc(slices.Clone(w.items), func(it *Item) bool { return !it.Exists() })
		w.goneItems = 0
	}
}
