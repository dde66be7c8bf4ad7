package mapfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// keys returns the keys of a map's front matter, each bound to the field that it sets.
func (m *Map) keys() []settings.Key {
	keys := []settings.Key{
		settings.TextKey("title", &m.Title, "Bat and dragon"),
		settings.TextKey("about", &m.About, "Two monsters chase you."),
		kinds.ReferenceKey("game", &m.game, content.Games, "classic"),
		settings.ChoiceKey("moves", &m.moves,
			engine.Moves8.String(), engine.Moves4.String(), engine.Moves8NoCorners.String()),
		{Name: "legend", Read: func(n *settings.Node) error { return n.EachEntry(m.readLegend) }},
		{Name: "spawn", Read: func(n *settings.Node) error { return n.EachEntry(m.readSpawn) }},
		settings.WholeKey("stack", &m.stack, 1, 1000),
		settings.BoolKey("wrap", &m.Wrap),
		settings.ChoiceKey("order", &m.order, state.OrderNames...),
		{Name: "layer", Read: func(n *settings.Node) error { return n.EachEntry(m.readLayer) }},
		settings.ParamKey(&m.Param),
	}
	keys = append(keys, m.generation.keys()...)
	for _, folder := range kinds.Folders {
		keys = append(keys, settings.Key{Name: folder.Sort, Read: func(n *settings.Node) error {
			return n.EachEntry(func(changes *settings.Node) error { return m.changeKind(folder, changes) })
		}})
	}
	return keys
}

// applyOverrides reads each KEY=VALUE of --set.
func (m *Map) applyOverrides(overrides []string, keys []settings.Key) error {
	var faults []error
	for _, override := range overrides {
		table, err := settings.ParseOverride(override)
		if err == nil {
			err = table.ReadKeys(keys)
		}
		if err != nil {
			faults = append(faults, m.suggestSort(err, override, keys))
		}
	}
	return errors.Join(faults...)
}

// suggestSort gives a better remedy to the error of an override such as bat.hp=3, which means race.bat.hp=3.
func (m *Map) suggestSort(err error, override string, keys []settings.Key) error {
	name, _, dotted := strings.Cut(override, ".")
	named := m.Kinds.AllNamed(name)
	if !dotted || settings.HasKey(keys, text.Fold(name)) || named == nil {
		return err
	}
	key, _, _ := strings.Cut(override, "=")
	return fault.Of(err).Fix("Did you mean '%s.%s'?", named[0].Folder.Sort, key)
}

func (m *Map) readLegend(n *settings.Node) error {
	char, err := kinds.ParseSymbol(n.Place, n.Key)
	if err != nil {
		if _, valueErr := kinds.ParseSymbol(n.Place, n.Text); valueErr == nil {
			return fault.Of(err).Fix("The symbol comes first: %q = %q", n.Text, n.Key)
		}
		return err
	}
	name, err := n.AsText("bat")
	if err != nil {
		return err
	}
	kind, err := m.Kinds.Find(name, kinds.Folders...)
	if err != nil {
		m.legend[char] = kinds.BrokenKind(n.Place.Or(err)) // The symbol must not be reported as unknown too.
		return n.Place.Or(err)
	}
	m.legend[char] = kind
	return nil
}

func (m *Map) readSpawn(n *settings.Node) error {
	kind, err := m.Kinds.Find(n.Key, content.Races, content.Items)
	if err != nil {
		return n.Place.Or(err)
	}
	s := spawn{kind: kind, count: 1, place: n.Place}
	if err := settings.WholeKey(n.Key, &s.count, 0, engine.MaxMonsters).Read(n); err != nil {
		return err
	}
	if i := slices.IndexFunc(m.spawns, func(old spawn) bool { return old.kind == kind }); i >= 0 {
		m.spawns[i] = s
	} else {
		m.spawns = append(m.spawns, s)
	}
	return nil
}

func (m *Map) changeKind(folder content.Folder, changes *settings.Node) error {
	kind, err := m.Kinds.Find(changes.Key, folder)
	if err != nil {
		return changes.Place.Or(err)
	}
	if changes.Text != "" {
		return changes.Place.Errorf("this names the %s '%s', but none of its keys", folder.Sort, kind.Name).
			Fix("For example: %s.%s.color=4", folder.Sort, kind.Name)
	}
	return m.Kinds.Change(kind, changes)
}

// IsSettingKey reports whether a name starts as a key of --set does, such as moves or race.bat.hp.
func IsSettingKey(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	return settings.HasKey(new(Map).keys(), settings.StandardKey(first))
}

// KeyNames are the keys that a map's front matter may have.
func KeyNames() (names []string) {
	for _, k := range new(Map).keys() {
		names = append(names, k.Name)
	}
	return names
}

// KeyListing has a line for each key that a map or a kind may have.
func KeyListing() (lines []string) {
	for _, name := range KeyNames() {
		lines = append(lines, "key of a map: "+name)
	}
	for _, k := range new(layer).keys() {
		lines = append(lines, "key of a layer: "+k.Name)
	}
	for _, folder := range kinds.Folders {
		for _, k := range kinds.DefaultKeys(folder) {
			value, _ := data.List(k.Value()).MarshalJSON()
			unbracketed := value[1 : len(value)-1]
			lines = append(lines, fmt.Sprintf("key of each %s: %s, by default %s", folder.Sort, k.Name, unbracketed))
		}
	}
	return lines
}
