package engine

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"monsterm/engine/data"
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
}

// NewItemKind returns a kind with the defaults of an item file.
func NewItemKind(name string) *ItemKind {
	return &ItemKind{Name: name, Char: '*', Color: White, Size: 2, HP: 1}
}

// Item is a thing that lies in a cell or is carried, and never both.
type Item struct {
	id     int
	kind   *ItemKind
	pos    Point
	hp     int // 0 once it is gone
	holder *Monster
	below  *Item // the next in its cell's stack
}

// ID is from the same series as the monsters'.
func (it *Item) ID() int { return it.id }

// Kind is the item's kind.
func (it *Item) Kind() *ItemKind { return it.kind }

// Pos is where it lies, or where its holder stands.
func (it *Item) Pos() Point {
	if it.holder != nil {
		return it.holder.pos
	}
	return it.pos
}

// HP is its hit points.
func (it *Item) HP() int { return it.hp }

// Exists reports whether it has not been eaten, destroyed or removed.
func (it *Item) Exists() bool { return it.hp > 0 }

// Holder is who carries it, or nil.
func (it *Item) Holder() *Monster { return it.holder }

// String names the item as messages do: "carrot #3".
func (it *Item) String() string { return fmt.Sprintf("%s #%d", it.kind.Name, it.id) }

// Items yields all the items in id order, carried ones too.
func (w *World) Items() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for _, it := range w.items {
			if w.work++; it.Exists() && !yield(it) {
				return
			}
		}
	}
}

// Item returns the item with that id, or nil if it does not exist.
func (w *World) Item(id int) *Item {
	i, found := slices.BinarySearchFunc(w.items, id, func(it *Item, id int) int { return cmp.Compare(it.id, id) })
	if !found || !w.items[i].Exists() {
		return nil
	}
	return w.items[i]
}

// SpawnItem adds an item at p. If the cell is the trouble, the error is a [Refusal].
func (w *World) SpawnItem(kind *ItemKind, p Point) (*Item, error) {
	if why := w.roomForItem(p); why.Refused() {
		return nil, why.Err()
	}
	it, err := w.newItem(kind)
	if err == nil {
		w.lay(it, p)
		w.notify(Event{Kind: EventSpawn, Item: it, Pos: p})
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
	w.lastID++
	w.items = append(w.items, &Item{id: w.lastID, kind: kind, hp: kind.HP})
	return w.items[len(w.items)-1], nil
}

// PlaceItem moves an item straight to p, even from someone's hands.
func (w *World) PlaceItem(it *Item, p Point) error {
	if !it.Exists() {
		return fmt.Errorf("%v is gone", it)
	}
	if why := w.roomForItem(p); why.Refused() && (it.holder != nil || it.pos != p) {
		return why.Err()
	}
	w.lift(it)
	w.lay(it, p)
	w.notify(Event{Kind: EventPlace, Item: it, Pos: p})
	return nil
}

// Give puts a new item in the hands of a living monster. If they are full, the error is a [Refusal].
func (w *World) Give(m *Monster, kind *ItemKind) (*Item, error) {
	if m.carrying != nil {
		return nil, Reason{code: alreadyCarrying, text: m.carrying.kind.Name}.Err()
	} else if !m.Alive() {
		return nil, fmt.Errorf("%v is dead", m)
	}
	it, err := w.newItem(kind)
	if err == nil {
		m.carrying, it.holder = it, m
		w.notify(Event{Kind: EventSpawn, Item: it, Pos: m.pos})
	}
	return it, err
}

// RemoveItem takes an item out of the world for good.
func (w *World) RemoveItem(it *Item) {
	if it.Exists() {
		w.notify(Event{Kind: EventRemove, Item: it, Pos: it.Pos()})
		w.discard(it)
	}
}

func (w *World) discard(it *Item) {
	w.lift(it)
	it.hp = 0
	if w.goneItems++; 2*w.goneItems > len(w.items) {
		w.items, w.goneItems = slices.DeleteFunc(slices.Clone(w.items), func(it *Item) bool { return !it.Exists() }), 0
	}
}
