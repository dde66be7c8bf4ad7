package kinds

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/settings"
)

// maxStat is the largest hit points, damage and the like. Sums of such numbers can't overflow.
const maxStat = 1_000_000

// keys returns the keys of the kind's file, each bound to the field that it sets.
func (k *Kind) keys() []settings.Key {
	about := settings.TextKey("about", &k.About, "Flies straight at you.")
	if t := k.Terrain; t != nil {
		return append([]settings.Key{
			about, charKey(&t.Char), colorKey("color", &t.Color), colorKey("background", &t.Background),
			settings.ChoiceKey("blocks", &t.Blocks, "nobody", "player", "monsters", "all"),
			settings.BoolKey("opaque", &t.Opaque),
		}, toughnessKeys(&t.HP, 0, &t.Defence, &t.Armour)...)
	}
	if it := k.Item; it != nil {
		return append([]settings.Key{
			about, charKey(&it.Char), colorKey("color", &it.Color),
			settings.WholeKey("size", &it.Size, 0, maxStat),
			settings.WholeKey("food", &it.Food, 0, maxStat),
			settings.ParamKey(&it.Param),
		}, toughnessKeys(&it.HP, 1, &it.Defence, &it.Armour)...)
	}
	r := k.Race
	return append([]settings.Key{
		about, charKey(&r.Char), colorKey("color", &r.Color),
		ReferenceKey("ai", &k.mind, content.Minds, "chase"),
		{Name: "speed", Read: k.readSpeed, Value: func() data.Value { return data.Number(float64(r.Speed)) }},
		settings.WholeKey("attack", &r.Attack, -maxStat, maxStat),
		settings.WholeKey("damage", &r.Damage, 0, maxStat),
		settings.WholeKey("range", &r.Range, 1, engine.MaxSide),
		settings.WholeKey("regen", &r.Regen, 0, maxStat),
		settings.WholeKey("size", &r.Size, 0, maxStat),
		settings.WholeKey("sight", &r.Sight, 0, engine.MaxSide),
		settings.WholeKey("scent", &r.Scent, 0, maxStat),
		settings.TextKey("team", &r.Team, "monsters"),
		settings.BoolKey("solid", &r.Solid),
		settings.BoolKey("steals", &r.Steals),
		settings.BoolKey("breeds", &r.Breeds),
		{Name: "passes", Read: k.readPasses, Value: k.passesValue},
		settings.ParamKey(&r.Param),
	}, toughnessKeys(&r.HP, 1, &r.Defence, &r.Armour)...)
}

// toughnessKeys are those of anything that can be attacked.
func toughnessKeys(hp *int, leastHP int, defence, armour *int) []settings.Key {
	return []settings.Key{
		settings.WholeKey("hp", hp, leastHP, maxStat),
		settings.WholeKey("defence", defence, -maxStat, maxStat),
		settings.WholeKey("armour", armour, 0, maxStat),
	}
}

func (k *Kind) readSpeed(n *settings.Node) error {
	if err := settings.WholeKey("speed", &k.Race.Speed, 0, 10_000).Read(n); err != nil {
		return err
	}
	if k.Name == engine.PlayerRace && k.Race.Speed != 100 {
		return n.Place.Errorf("the player's speed is always 100, one action for each key").
			Fix("To make the player seem faster, slow the monsters down.")
	}
	return nil
}

func (k *Kind) readPasses(n *settings.Node) error {
	names, ok := n.AsList()
	if !ok {
		return n.Wrong("a list of terrain names", `passes = ["web"]`)
	}
	k.passes, k.Race.Passes = nil, nil
	for _, name := range names {
		if !name.IsText() {
			return name.Wrong("a list of terrain names", `passes = ["web"]`)
		}
		k.passes = append(k.passes, Reference{text.Fold(name.Text), n.Place})
		k.Race.Passes = append(k.Race.Passes, text.Fold(name.Text))
	}
	return nil
}

func (k *Kind) passesValue() data.Value {
	names := make([]data.Value, len(k.passes))
	for i, terrain := range k.passes {
		names[i] = data.String(terrain.Name)
	}
	return data.Nested(data.List(names...))
}

// Reference is the name of another file, with the place that named it.
type Reference struct {
	Name  string
	Place fault.Place
}

// ReferenceKey is a key that names a file in a folder.
func ReferenceKey(name string, to *Reference, folder content.Folder, example string) settings.Key {
	read := func(n *settings.Node) error {
		value, err := n.AsText(example)
		*to = Reference{Name: folder.NameOf(value), Place: n.Place}
		return err
	}
	return settings.Key{Name: name, Read: read, Value: func() data.Value { return data.String(to.Name) }}
}

// DefaultKeys returns the keys that a file in one of Folders may have, each with its default value.
func DefaultKeys(folder content.Folder) []settings.Key {
	k := &Kind{Folder: folder}
	k.reset()
	return k.keys()
}

// readData sets the kind's keys from plain data. Any fault is blamed on place.
func (k *Kind) readData(values data.Table, place fault.Place) error {
	return settings.FromData(k.Name, data.Nested(values), place).ReadKeys(k.keys())
}
