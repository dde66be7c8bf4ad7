package api

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
)

// The types of parameters that name a kind.
var (
	// RaceArg is the name of a race, as its file spells it.
	RaceArg = kindInput(func(k NamedKind) string { return k.Name }, content.Races)
	// RaceKindArg is a race.
	RaceKindArg = kindInput(func(k NamedKind) *engine.Race { return k.Race }, content.Races)
	// ItemKindArg is a kind of item.
	ItemKindArg = kindInput(func(k NamedKind) *engine.ItemKind { return k.Item }, content.Items)
	// TerrainArg is a terrain.
	TerrainArg = kindInput(func(k NamedKind) *engine.Terrain { return k.Terrain }, content.Terrains)
	// ThingKindArg is a race or a kind of item.
	ThingKindArg = kindInput(func(k NamedKind) NamedKind { return k }, content.Races, content.Items)

	raceFilter = RaceArg.orElse("race", "")
	itemFilter = ItemKindArg.orElse("kind", nil)
	scentRace  = RaceArg.orElse("race", engine.PlayerRace)
)

// NamedKind is a kind that a script has named.
type NamedKind struct {
	*kinds.Kind
	Inexact bool // The script spelt the name otherwise, as in capitals.
}

// chargeLookup pays for finding a kind by an inexact name, since only exact ones are cached.
func (k NamedKind) chargeLookup(c *Context) {
	if k.Inexact {
		c.Charge(100)
	}
}

// kindInput makes a type for the names of the kinds in some folders. part picks what Go is to see of the kind.
func kindInput[T any](part func(NamedKind) T, folders ...content.Folder) Input[T] {
	review := func(c *Context, literal Literal) *fault.Error {
		if !literal.isString() {
			return nil
		}
		// A fault in the kind's own file is not this script's.
		if _, err := c.kind(kindQuery{literal.Value.Text(), &folders}); err != nil && fault.Of(err).File == "" {
			return fault.Of(err)
		}
		return nil
	}
	read := func(c *Context, args Arguments, i int) T {
		name := args.Scalar(i)
		if name.Kind() != data.KindString {
			panic(args.Wrong(i, "a name in quotes"))
		}
		kind, err := c.kind(kindQuery{name.Text(), &folders})
		if err != nil {
			panic(fault.Of(err))
		}
		named := NamedKind{kind, kind.Name != name.Text()}
		named.chargeLookup(c)
		return part(named)
	}
	return Input[T]{nameType(folders...).reviewedBy(review), read}
}

// kindQuery is a kind as a script asks for it: by name, from certain folders.
type kindQuery struct {
	name    string
	folders *[]content.Folder // a pointer, so that the query can be a map's key
}

func (env *Env) kind(query kindQuery) (*kinds.Kind, error) {
	if kind := env.kinds[query]; kind != nil {
		return kind, nil
	}
	const longestFileName = 255
	kind, err := env.Map.Kinds.Named(query.name[:min(len(query.name), longestFileName)], *query.folders...)
	if err == nil && query.name == kind.Name {
		if env.kinds == nil {
			env.kinds = map[kindQuery]*kinds.Kind{}
		}
		env.kinds[kindQuery{kind.Name, query.folders}] = kind
	}
	return kind, err
}

// isOfKind reports whether an item passes an itemFilter.
func isOfKind(it *engine.Item, kind *engine.ItemKind) bool {
	return kind == nil || it.Kind().Name == kind.Name
}

// keepKind drops from a list the items that do not pass an itemFilter.
func keepKind(items []*engine.Item, kind *engine.ItemKind) []*engine.Item {
	return slices.DeleteFunc(items, func(it *engine.Item) bool { return !isOfKind(it, kind) })
}

// keepRace drops from a list the monsters that do not pass a raceFilter.
func keepRace(monsters []*engine.Monster, race string) []*engine.Monster {
	if race == "" {
		return monsters
	}
	return slices.DeleteFunc(monsters, func(m *engine.Monster) bool { return m.Race().Name != race })
}
