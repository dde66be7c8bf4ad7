package content

import (
	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// maxStat is the largest hit points, damage and the like. Sums of such numbers can't overflow.
const maxStat = 1_000_000

func (k *Kind) keys() []Key {
	about := TextKey("about", &k.About, "Flies straight at you.")
	if t := k.Terrain; t != nil {
		return append([]Key{
			about, charKey(&t.Char), colorKey("color", &t.Color), colorKey("background", &t.Background),
			ChoiceKey("blocks", &t.Blocks, "nobody", "player", "monsters", "all"),
			BoolKey("opaque", &t.Opaque),
		}, toughnessKeys(&t.HP, 0, &t.Defence, &t.Armour)...)
	}
	if it := k.Item; it != nil {
		return append([]Key{
			about, charKey(&it.Char), colorKey("color", &it.Color),
			WholeKey("size", &it.Size, 0, maxStat),
			WholeKey("food", &it.Food, 0, maxStat),
			ParamKey(&it.Param),
		}, toughnessKeys(&it.HP, 1, &it.Defence, &it.Armour)...)
	}
	r := k.Race
	return append([]Key{
		about, charKey(&r.Char), colorKey("color", &r.Color),
		ReferenceKey("ai", &k.mind, Minds, "chase"),
		{"speed", k.readSpeed, func() data.Value { return data.Number(float64(r.Speed)) }},
		WholeKey("attack", &r.Attack, -maxStat, maxStat),
		WholeKey("damage", &r.Damage, 0, maxStat),
		WholeKey("range", &r.Range, 1, engine.MaxSide),
		WholeKey("regen", &r.Regen, 0, maxStat),
		WholeKey("size", &r.Size, 0, maxStat),
		WholeKey("sight", &r.Sight, 0, engine.MaxSide),
		WholeKey("scent", &r.Scent, 0, maxStat),
		TextKey("team", &r.Team, "monsters"),
		BoolKey("solid", &r.Solid), BoolKey("steals", &r.Steals), BoolKey("breeds", &r.Breeds),
		{"passes", k.readPasses, k.passesValue},
		ParamKey(&r.Param),
	}, toughnessKeys(&r.HP, 1, &r.Defence, &r.Armour)...)
}

// toughnessKeys are those of anything that can be attacked.
func toughnessKeys(hp *int, leastHP int, defence, armour *int) []Key {
	return []Key{WholeKey("hp", hp, leastHP, maxStat), WholeKey("defence", defence, -maxStat, maxStat), WholeKey("armour", armour, 0, maxStat)}
}

func (k *Kind) readSpeed(n *Node) error {
	if err := WholeKey("speed", &k.Race.Speed, 0, 10_000).Read(n); err != nil {
		return err
	}
	if k.Name == engine.PlayerRace && k.Race.Speed != 100 {
		return n.Place.Errorf("the player's speed is always 100, one action for each key").
			Fix("To make the player seem faster, slow the monsters down.")
	}
	return nil
}

func (k *Kind) readPasses(n *Node) error {
	names := n.Children
	if n.kind == unstable.String {
		names = []*Node{n}
	} else if n.kind != unstable.Array && (!n.Loose || n.kind != unstable.Table || len(names) > 0) { // in plain data an empty list is an empty table
		return n.Wrong("a list of terrain names", `passes = ["web"]`)
	}
	k.passes, k.Race.Passes = nil, nil
	for _, name := range names {
		if name.kind != unstable.String {
			return name.Wrong("a list of terrain names", `passes = ["web"]`)
		}
		k.passes = append(k.passes, Reference{fold(name.Text), n.Place})
		k.Race.Passes = append(k.Race.Passes, fold(name.Text))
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

func ReferenceKey(name string, to *Reference, folder Folder, example string) Key {
	return Key{name, func(n *Node) error {
		value, err := n.AsText(example)
		*to = Reference{folder.NameOf(value), n.Place}
		return err
	}, func() data.Value { return data.String(to.Name) }}
}
