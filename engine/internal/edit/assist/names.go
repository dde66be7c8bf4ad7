package assist

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/edit/manual"
	"monsterm/engine/internal/script/api"
)

// Name is a word that can be written, with what the manual says of it.
type Name struct {
	Text  string
	Usage string // such as "step(dx, dy)"; or ""
	Doc   string // in Markdown
	Topic manual.Topic
}

// Summary is the name's usage and its text, for a line or two of the screen.
func (n Name) Summary() string {
	if n.Usage == "" {
		return manual.Plain(n.Doc)
	}
	return n.Usage + "  " + manual.Plain(n.Doc)
}

// IsAPI reports whether a word is one of monsterm's functions or globals.
func IsAPI(word string) bool { return api.FunctionNamed(word) != nil || api.GlobalNamed(word) != nil }

func functionName(f *api.Function) Name {
	return Name{f.Name, f.Usage(), f.Doc, manual.Topic{Page: manual.Reference, Heading: f.Name}}
}

func fieldName(f *api.Field, heading string) Name {
	topic := manual.Topic{Page: manual.Reference, Heading: manual.Anchor(heading), Row: f.Name}
	return Name{f.Name, "", f.Doc, topic}
}

func entryName(e manual.Entry) Name {
	if e.Usage == e.Name {
		return Name{e.Name, "", e.Text, e.Topic}
	}
	return Name{e.Name, e.Usage, e.Text, e.Topic}
}

// globals are the functions and values that a script of some role has.
func globals(role api.Role) (names []Name) {
	for _, g := range api.Globals {
		names = append(names, fieldName(g.Field, "Globals"))
	}
	for _, f := range api.Functions() {
		if f.Allows(role) {
			names = append(names, functionName(f))
		}
	}
	for _, e := range manual.Entries(manual.Lua) {
		if !strings.Contains(e.Name, ".") && !strings.HasPrefix(e.Heading, "from-") {
			names = append(names, entryName(e))
		}
	}
	return names
}

// callbacks are the functions that a script of some role may define.
func callbacks(role api.Role) (names []Name) {
	for _, c := range api.CallbacksOf(role) {
		topic := manual.Topic{Page: manual.Reference, Heading: "what-a-script-defines", Row: c.Usage()}
		names = append(names, Name{c.Name, c.Usage(), c.Doc, topic})
	}
	return names
}

// freeTables are the fields whose own fields the user chooses.
var freeTables = []string{"mem", "traits", "param", "effects", "data", "last"}

// fields are those that may follow a name and a dot. A name that says nothing is taken for a monster or an item.
func fields(owner string) (names []Name) {
	for _, e := range manual.Entries(manual.Lua) {
		if field, isField := strings.CutPrefix(e.Name, owner+"."); isField {
			names = append(names, Name{field, e.Usage, e.Text, e.Topic})
		}
	}
	if names != nil || slices.Contains(freeTables, owner) {
		return names
	}
	classes := []*api.Class{api.MonsterClass, api.ItemClass}
	if g := api.GlobalNamed(owner); g != nil && g.Class != nil {
		classes = []*api.Class{g.Class}
	} else if owner == "me" || owner == "who" {
		classes = classes[:1]
	} else if owner == "item" {
		classes = classes[1:]
	}
	for _, class := range classes {
		for _, f := range class.Fields {
			names = append(names, fieldName(f, class.Name))
		}
	}
	return names
}

// scenarioKeys are those of the table that test takes.
func scenarioKeys() (names []Name) {
	for _, k := range api.ScenarioKeys {
		topic := manual.Topic{Page: manual.Reference, Heading: "scenario", Row: k.Label()}
		names = append(names, Name{k.Name, "", k.Doc, topic})
	}
	return names
}

var keyHeadings = map[content.Folder]string{
	content.Races: "races", content.Items: "items", content.Terrains: "terrain", content.Maps: "maps",
}

// settingKeys are the keys of the files of a folder.
func settingKeys(folder content.Folder) (names []Name) {
	var keys []string
	if folder == content.Maps {
		keys = mapfile.KeyNames()
	} else if slices.Contains(kinds.Folders, folder) {
		for _, k := range kinds.DefaultKeys(folder) {
			keys = append(keys, k.Name)
		}
	}
	for _, key := range keys {
		name := Name{Text: key, Topic: manual.Topic{Page: manual.Formats, Heading: keyHeadings[folder]}}
		if e, found := manual.Find(manual.Formats, key, keyHeadings[folder]); found {
			name.Doc, name.Topic = e.Text, e.Topic
		}
		names = append(names, name)
	}
	return names
}

func plainNames(words []string) (names []Name) {
	for _, word := range words {
		names = append(names, Name{Text: word})
	}
	return names
}

// isKeyword reports whether a word is one of Lua's own.
func isKeyword(word string) bool { return slices.Contains(syntax.LuaKeywords, word) }
