// Package kinds reads the files that define races, items and terrain. It knows no map.
package kinds

import (
	"errors"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/settings"
)

// Kind is anything that a symbol of a map can stand for. One of its pointers is set.
type Kind struct {
	content.Entry
	Folder  content.Folder
	About   string
	Race    *engine.Race
	Item    *engine.ItemKind
	Terrain *engine.Terrain

	MisplacedKeys []settings.MisplacedKey

	source  string     // its file's text
	notUTF8 bool       // its file is not UTF-8, so its char may have been misread
	changes data.Table // what the map laid over that
	mind    Reference
	opens   Reference
	passes  []Reference
	actions []Reference
	effects []Reference
	symbol  rune  // its char as the file gave it; a map's changes don't take that away
	err     error // what is wrong with its file

	claimsChar bool // its char stands for it in a map that has no legend for that char
}

// AI is the name of a race's mind, or "".
func (k *Kind) AI() string { return k.mind.Name }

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
func readKind(folder content.Folder, entry content.Entry) *Kind {
	k := &Kind{Entry: entry, Folder: folder}
	k.reset()
	file, err := entry.Read()
	var table *settings.Node
	if err == nil {
		table, err = settings.Parse(file.Name, file.Text)
	}
	k.source = file.Text
	k.notUTF8 = file.NotUTF8()
	if err != nil {
		k.symbol = guessChar(file.Text)
		k.err = file.BlameEncoding(err)
		return k
	}
	keys := k.keys()
	k.err = file.BlameEncoding(table.ReadKeys(keys))
	k.symbol = k.Char()
	k.MisplacedKeys = table.MisplacedKeys(keys)
	return k
}

// reset gives every key its default.
func (k *Kind) reset() {
	k.About = ""
	k.mind, k.opens = Reference{}, Reference{}
	k.passes, k.actions, k.effects = nil, nil, nil
	k.claimsChar = true
	k.err = nil
	switch k.Folder {
	case content.Races:
		name, _, _ := strings.Cut(k.Name, variantMark)
		k.Race = engine.NewRace(name)
		k.Race.Side = k.Name[len(name):]
	case content.Items:
		k.Item = engine.NewItemKind(k.Name)
	default:
		k.Terrain = &engine.Terrain{Name: k.Name, Char: '?', Color: engine.White, Cost: 100}
	}
}

// Change lays a map's keys over those of a kind's file.
func (r *Registry) Change(k *Kind, changes *settings.Node) error {
	defer r.linkDoors()
	// Reading comes first, since it infers the parameters' types.
	err := errors.Join(k.err, changes.ReadKeys(k.keys()))
	for _, child := range changes.Children {
		name := data.String(settings.StandardKey(child.Key))
		k.changes = k.changes.With(name, child.AsData(k.changes.Get(name).Table()))
	}
	// Each value is kept as it was understood, since --set accepts more spellings than a file does.
	for _, key := range k.keys() {
		if name := data.String(key.Name); !key.IsTable && k.changes.Get(name).Kind() != data.KindNil {
			k.changes = k.changes.With(name, key.Value())
		}
	}
	return err
}

// DrawBlank changes a terrain's char to a space, as a map's keys could.
func (k *Kind) DrawBlank() {
	k.Terrain.Char = ' '
	k.changes = k.changes.With(data.String("char"), data.String(" "))
}

// BrokenKind stands in for a kind that could not be found. Checking it gives err.
func BrokenKind(err error) *Kind { return &Kind{err: err} }
