package content

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

func (m *Map) keys() []key {
	keys := []key{
		textKey("title", &m.Title, "Bat and dragon"),
		textKey("about", &m.About, "Two monsters chase you."),
		referenceKey("game", &m.game, Games, "classic"),
		choiceKey("moves", &m.moves, engine.Moves8.String(), engine.Moves4.String(), engine.Moves8NoCorners.String()),
		{name: "legend", read: func(n *node) error { return n.eachEntry(m.readLegend) }},
		{name: "spawn", read: func(n *node) error { return n.eachEntry(m.readSpawn) }},
		wholeKey("stack", &m.stack, 1, 1000),
		paramKey(&m.Param),
	}
	keys = append(keys, m.recipe.keys()...)
	for _, folder := range kindFolders {
		keys = append(keys, key{name: folder.Sort, read: func(n *node) error {
			return n.eachEntry(func(changes *node) error { return m.changeKind(folder, changes) })
		}})
	}
	return keys
}

// apply reads each KEY=VALUE of --set.
func (m *Map) apply(settings []string, keys []key) error {
	var faults []error
	for _, setting := range settings {
		table, err := parseSetting(setting)
		if err == nil {
			err = table.readKeys(keys)
		}
		if name, _, dotted := strings.Cut(setting, "."); err != nil && dotted && !hasKey(keys, fold(name)) {
			if kinds := m.Kinds.byName[fold(name)]; kinds != nil {
				key, _, _ := strings.Cut(setting, "=")
				err = fault.Of(err).Fix("Did you mean '%s.%s'?", kinds[0].Folder.Sort, key)
			}
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func (m *Map) readLegend(n *node) error {
	char, err := symbol(n.place, n.key)
	if _, notSymbol := symbol(n.place, n.text); err != nil && notSymbol == nil {
		return fault.Of(err).Fix("The symbol comes first: %q = %q", n.text, n.key)
	} else if err != nil {
		return err
	}
	name, err := n.string("bat")
	if err != nil {
		return err
	}
	kind, err := m.Kinds.find(name, kindFolders...)
	if err != nil {
		m.Kinds.legend[char] = &Kind{err: n.place.Or(err)} // so that the grid doesn't call the symbol unknown too
		return n.place.Or(err)
	}
	m.Kinds.legend[char] = kind
	return nil
}

func (m *Map) readSpawn(n *node) error {
	kind, err := m.Kinds.find(n.key, Races, Items)
	if err != nil {
		return n.place.Or(err)
	}
	s := spawn{kind: kind, count: 1, place: n.place}
	if err := wholeKey(n.key, &s.count, 0, engine.MaxMonsters).read(n); err != nil {
		return err
	}
	if i := slices.IndexFunc(m.spawns, func(old spawn) bool { return old.kind == kind }); i >= 0 {
		m.spawns[i] = s
	} else {
		m.spawns = append(m.spawns, s)
	}
	return nil
}

func (m *Map) changeKind(folder Folder, changes *node) error {
	kind, err := m.Kinds.find(changes.key, folder)
	if err != nil {
		return changes.place.Or(err)
	}
	if changes.text != "" {
		return changes.place.Errorf("this names the %s '%s', but none of its keys", folder.Sort, kind.Name).
			Fix("For example: %s.%s.color=4", folder.Sort, kind.Name)
	}
	return kind.change(changes)
}

// IsSettingKey reports whether a name starts as a key of --set does, such as moves or race.bat.hp.
func IsSettingKey(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	return hasKey(new(Map).keys(), standardKey(first))
}

// KeyListing has a line for each key that a map or a kind may have.
func KeyListing() (lines []string) {
	for _, k := range new(Map).keys() {
		lines = append(lines, "key of a map: "+k.name)
	}
	for _, folder := range kindFolders {
		kind := &Kind{Folder: folder}
		kind.reset()
		for _, k := range kind.keys() {
			value, _ := data.List(k.value()).MarshalJSON()
			lines = append(lines, fmt.Sprintf("key of each %s: %s, by default %s", folder.Sort, k.name, value[1:len(value)-1]))
		}
	}
	return lines
}
