package content

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine"
	"monsterm/engine/data"
)

// maxStat is the largest hit points, damage and the like. Sums of such numbers can't overflow.
const maxStat = 1_000_000

// Kind is anything that a symbol of a map can stand for. One of its pointers is set.
type Kind struct {
	Entry
	Folder  Folder
	About   string
	Race    *engine.Race
	Item    *engine.ItemKind
	Terrain *engine.Terrain

	source  string     // its file's text
	notUTF8 bool       // its file is not UTF-8, so its char may have been misread
	changes data.Table // what the map laid over that
	ai      reference
	passes  []reference
	strays  []Stray
	symbol  rune  // its char as the file gave it; a map's changes don't take that away
	err     error // what is wrong with its file
}

// AI is the name of a race's mind, or "".
func (k *Kind) AI() string { return k.ai.name }

// Broken reports whether the kind's own file has a fault.
func (k *Kind) Broken() bool { return k.err != nil }

// Char is what the kind is drawn as.
func (k *Kind) Char() rune {
	switch {
	case k.Race != nil:
		return k.Race.Char
	case k.Item != nil:
		return k.Item.Char
	}
	return k.Terrain.Char
}

// readKind always returns a kind, so that a broken file harms only the maps that use it.
func readKind(folder Folder, entry Entry) *Kind {
	k := &Kind{Entry: entry, Folder: folder}
	k.reset()
	file, err := entry.Read()
	var table *node
	if err == nil {
		table, err = parseTOML(file, file.Text, 0)
	}
	k.source, k.notUTF8 = file.Text, file.legacyBytes != ""
	if err != nil {
		k.symbol, k.err = salvageChar(file.Text), file.blameEncoding(err)
		return k
	}
	keys := k.keys()
	k.err = file.blameEncoding(table.readKeys(keys))
	k.symbol, k.strays = k.Char(), table.strays(keys)
	return k
}

// reset gives every key its default.
func (k *Kind) reset() {
	k.About, k.ai, k.passes, k.err = "", reference{}, nil, nil
	switch k.Folder {
	case Races:
		name, _, _ := strings.Cut(k.Name, variantMark)
		k.Race = engine.NewRace(name)
		k.Race.Side = k.Name[len(name):]
	case Items:
		k.Item = engine.NewItemKind(k.Name)
	default:
		k.Terrain = &engine.Terrain{Name: k.Name, Char: '?', Color: engine.White}
	}
}

// change lays a map's keys over the file's.
func (k *Kind) change(changes *node) error {
	err := errors.Join(k.err, changes.readKeys(k.keys())) // This comes first, since it settles the parameters' types.
	for _, child := range changes.children {
		name := data.String(standardKey(child.key))
		k.changes = k.changes.With(name, child.plain(k.changes.Get(name).Table()))
	}
	for _, key := range k.keys() { // as it was understood, since --set is looser than a file
		if name := data.String(key.name); key.name != "param" && k.changes.Get(name).Kind() != data.KindNil {
			k.changes = k.changes.With(name, key.value())
		}
	}
	return err
}

// salvageChar finds the char in a file that is not valid TOML, so that a map
// with that symbol reports the file instead of using another kind.
func salvageChar(source string) rune {
	for line := range strings.Lines(source) {
		name, value, _ := strings.Cut(line, "=")
		if runes := []rune(strings.Trim(value, " \t\"'“”‘’")); fold(name) == "char" && len(runes) > 0 {
			return runes[0]
		}
	}
	return 0
}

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
