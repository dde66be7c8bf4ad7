package kinds

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

const (
	maxStat     = state.MostPoints
	maxCapacity = 1000
)

// keys returns the keys of the kind's file, each bound to the field that it sets.
func (k *Kind) keys() []settings.Key {
	about := settings.TextKey("about", &k.About, "Flies straight at you.")
	claimsChar := settings.Newer(settings.BoolKey("claims_char", &k.claimsChar))
	if t := k.Terrain; t != nil {
		return append([]settings.Key{
			about, charKey(&t.Char), ColorKey("color", &t.Color), ColorKey("background", &t.Background),
			settings.ChoiceKey("blocks", &t.Blocks, "nobody", "player", "monsters", "all"),
			settings.BoolKey("opaque", &t.Opaque),
			settings.Newer(settings.WholeKey("cost", &t.Cost, 1, state.MostEnergy)),
			settings.Newer(settings.BoolKey("stops_shots", &t.StopsShots)),
			settings.Newer(ReferenceKey("opens", &k.opens, content.Terrains, "doorway")),
			claimsChar,
		}, toughnessKeys(&t.HP, 0, &t.Defence, &t.Armour)...)
	}
	if it := k.Item; it != nil {
		return append([]settings.Key{
			about, charKey(&it.Char), ColorKey("color", &it.Color),
			settings.WholeKey("size", &it.Size, 0, maxStat),
			settings.WholeKey("food", &it.Food, 0, maxStat),
			nameKey(&it.DisplayName),
			claimsChar,
			settings.Newer(settings.TableKey("traits", &it.Traits)),
			settings.ParamKey(&it.Param),
		}, toughnessKeys(&it.HP, 1, &it.Defence, &it.Armour)...)
	}
	r := k.Race
	return append([]settings.Key{
		about, charKey(&r.Char), ColorKey("color", &r.Color),
		ReferenceKey("ai", &k.mind, content.Minds, "chase"),
		k.speedKey(),
		statKey(state.Attack, &r.Attack),
		statKey(state.Damage, &r.Damage),
		statKey(state.Range, &r.Range),
		settings.WholeKey("regen", &r.Regen, 0, maxStat),
		settings.WholeKey("size", &r.Size, 0, maxStat),
		statKey(state.Sight, &r.Sight),
		settings.WholeKey("scent", &r.Scent, 0, maxStat),
		settings.TextKey("team", &r.Team, "monsters"),
		settings.BoolKey("solid", &r.Solid),
		settings.BoolKey("steals", &r.Steals),
		settings.BoolKey("breeds", &r.Breeds),
		namesKey("passes", &k.passes, &r.Passes, content.Terrains, "web"),
		nameKey(&r.DisplayName),
		settings.Newer(settings.BoolKey("opens_doors", &r.OpensDoors)),
		settings.Newer(settings.WholeKey("capacity", &r.Capacity, 1, maxCapacity)),
		settings.Newer(namesKey("actions", &k.actions, &r.Actions, content.Actions, "heal")),
		settings.Newer(namesKey("effects", &k.effects, &r.Effects, content.Effects, "haste")),
		claimsChar,
		settings.Newer(settings.TableKey("traits", &r.Traits)),
		settings.ParamKey(&r.Param),
	}, toughnessKeys(&r.HP, 1, &r.Defence, &r.Armour)...)
}

// toughnessKeys are those of anything that can be attacked.
func toughnessKeys(hp *int, leastHP int, defence, armour *int) []settings.Key {
	return []settings.Key{
		settings.WholeKey("hp", hp, leastHP, maxStat),
		statKey(state.Defence, defence),
		statKey(state.Armour, armour),
	}
}

// statKey is a key with the name and the range of a stat that the rules may assign.
func statKey(stat *state.Stat, to *int) settings.Key {
	return settings.WholeKey(stat.Name, to, stat.Least, stat.Most)
}

// nameKey is the key for what messages call a monster or an item. It takes what the rules could assign.
func nameKey(to *string) settings.Key {
	const example = "giant rat"
	key := settings.Newer(settings.TextKey(state.Name.Name, to, example))
	key.Read = func(n *settings.Node) error {
		name, err := n.AsText(example)
		if err == nil && !state.Name.Accepts(data.String(name)) {
			return n.Wrong(state.Name.Wants(), fmt.Sprintf("name = %q", example))
		}
		*to = name
		return err
	}
	return key
}

func (k *Kind) speedKey() settings.Key {
	if k.Name == engine.PlayerRace { // With no speed the player would never have another turn.
		return settings.WholeKey(state.Speed.Name, &k.Race.Speed, 1, state.Speed.Most)
	}
	return statKey(state.Speed, &k.Race.Speed)
}

// namesKey is a key for a list of the names of files in a folder. It sets both the references and the plain names.
func namesKey(key string, to *[]Reference, names *[]string, folder content.Folder, example string) settings.Key {
	read := func(n *settings.Node) error {
		want, sample := "a list of "+folder.Sort+" names", fmt.Sprintf("%s = [%q]", key, example)
		items, ok := n.AsList()
		if !ok {
			return n.Wrong(want, sample)
		}
		*to, *names = nil, nil
		for _, item := range items {
			if !item.IsText() {
				return item.Wrong(want, sample)
			}
			*to = append(*to, Reference{folder.NameOf(item.Text), n.Place})
			*names = append(*names, folder.NameOf(item.Text))
		}
		return nil
	}
	value := func() data.Value {
		var list []data.Value
		for _, name := range *names {
			list = append(list, data.String(name))
		}
		return data.Nested(data.List(list...))
	}
	return settings.Key{Name: key, Read: read, Value: value}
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
