package content

import (
	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// maxStat is the largest hit points, damage and the like. Sums of such numbers can't overflow.
const maxStat = 1_000_000

func (k *Kind) keys() []key {
	about := textKey("about", &k.About, "Flies straight at you.")
	if t := k.Terrain; t != nil {
		return append([]key{
			about, charKey(&t.Char), colorKey("color", &t.Color), colorKey("background", &t.Background),
			choiceKey("blocks", &t.Blocks, "nobody", "player", "monsters", "all"),
			boolKey("opaque", &t.Opaque),
		}, toughnessKeys(&t.HP, 0, &t.Defence, &t.Armour)...)
	}
	if it := k.Item; it != nil {
		return append([]key{
			about, charKey(&it.Char), colorKey("color", &it.Color),
			wholeKey("size", &it.Size, 0, maxStat),
			wholeKey("food", &it.Food, 0, maxStat),
			paramKey(&it.Param),
		}, toughnessKeys(&it.HP, 1, &it.Defence, &it.Armour)...)
	}
	r := k.Race
	return append([]key{
		about, charKey(&r.Char), colorKey("color", &r.Color),
		referenceKey("ai", &k.ai, Minds, "chase"),
		{"speed", k.readSpeed, func() data.Value { return data.Number(float64(r.Speed)) }},
		wholeKey("attack", &r.Attack, -maxStat, maxStat),
		wholeKey("damage", &r.Damage, 0, maxStat),
		wholeKey("range", &r.Range, 1, engine.MaxSide),
		wholeKey("regen", &r.Regen, 0, maxStat),
		wholeKey("size", &r.Size, 0, maxStat),
		wholeKey("sight", &r.Sight, 0, engine.MaxSide),
		wholeKey("scent", &r.Scent, 0, maxStat),
		textKey("team", &r.Team, "monsters"),
		boolKey("solid", &r.Solid), boolKey("steals", &r.Steals), boolKey("breeds", &r.Breeds),
		{"passes", k.readPasses, k.passesValue},
		paramKey(&r.Param),
	}, toughnessKeys(&r.HP, 1, &r.Defence, &r.Armour)...)
}

// toughnessKeys are those of anything that can be attacked.
func toughnessKeys(hp *int, leastHP int, defence, armour *int) []key {
	return []key{wholeKey("hp", hp, leastHP, maxStat), wholeKey("defence", defence, -maxStat, maxStat), wholeKey("armour", armour, 0, maxStat)}
}

func (k *Kind) readSpeed(n *node) error {
	if err := wholeKey("speed", &k.Race.Speed, 0, 10_000).read(n); err != nil {
		return err
	}
	if k.Name == engine.PlayerRace && k.Race.Speed != 100 {
		return n.place.Errorf("the player's speed is always 100, one action for each key").
			Fix("To make the player seem faster, slow the monsters down.")
	}
	return nil
}

func (k *Kind) readPasses(n *node) error {
	names := n.children
	if n.kind == unstable.String {
		names = []*node{n}
	} else if n.kind != unstable.Array && (!n.loose || n.kind != unstable.Table || len(names) > 0) { // in plain data an empty list is an empty table
		return n.wrong("a list of terrain names", `passes = ["web"]`)
	}
	k.passes, k.Race.Passes = nil, nil
	for _, name := range names {
		if name.kind != unstable.String {
			return name.wrong("a list of terrain names", `passes = ["web"]`)
		}
		k.passes = append(k.passes, reference{fold(name.text), n.place})
		k.Race.Passes = append(k.Race.Passes, fold(name.text))
	}
	return nil
}

func (k *Kind) passesValue() data.Value {
	names := make([]data.Value, len(k.passes))
	for i, terrain := range k.passes {
		names[i] = data.String(terrain.name)
	}
	return data.Nested(data.List(names...))
}

// reference is the name of another file, with the place that named it.
type reference struct {
	name  string
	place fault.Place
}

func referenceKey(name string, to *reference, folder Folder, example string) key {
	return key{name, func(n *node) error {
		value, err := n.string(example)
		*to = reference{folder.short(value), n.place}
		return err
	}, func() data.Value { return data.String(to.name) }}
}
