// Package template makes a project's new files from short ones that work as they are. It overwrites nothing.
package template

import (
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
)

// The embedded files are named for their Sort. These words in them stand for the new name and its character.
const (
	nameMark = "NAME"
	charMark = "§"
)

//go:embed files
var templates embed.FS

// Sort is something that can be made.
type Sort struct {
	Name, About string
	parts       []part // The first is the one to edit.
}

type part struct {
	template string
	path     string // in a project, with nameMark
}

func in(folder content.Folder, template string) part { return part{template, folder.Path(nameMark)} }

// The sorts that other code asks for.
var (
	Monster = Sort{"monster", "a mind, its race, and a map to try it on", []part{
		in(content.Minds, "mind.lua"), in(content.Races, "monster.toml"), in(content.Maps, "monster.map"),
	}}
	Game = Sort{"game", "rules, and a map that plays by them", []part{
		in(content.Games, "games/game.lua"), in(content.Maps, "game.map"),
	}}
	// YardFor is the map of Monster, for a race that is there.
	YardFor = Sort{"map", "", Monster.parts[2:]}
)

// Sorts are all that a menu offers.
var Sorts = []Sort{
	Monster,
	{"mind", "a script that thinks", Monster.parts[:1]},
	{"race", "what a monster looks like, and its stats", []part{in(content.Races, "race.toml")}},
	{"map", "a place to play", []part{in(content.Maps, "map.map")}},
	{"action", "something new to do, such as a spell", []part{in(content.Actions, "actions/action.lua")}},
	{"effect", "something that lasts, such as poison", []part{in(content.Effects, "effects/effect.lua")}},
	{"item", "a thing to pick up", []part{in(content.Items, "item.toml")}},
	{"terrain", "a sort of ground or wall", []part{in(content.Terrains, "terrain.toml")}},
	Game,
	{"test", "a check that it still works", []part{{"test.lua.txt", "tests/" + nameMark + "_test.lua"}}},
}

var usableName = regexp.MustCompile(`^[\pL\d][\pL\d_-]{0,39}$`)

// File is one that is yet to be written.
type File struct{ Path, Text string }

// Files returns what makes one of a sort, by their paths in the project. The first is the one to edit.
// The name may be typed with capitals, spaces, its folder or its extension.
func (s Sort) Files(project *content.Project, typed string) (made []File, err error) {
	first := s.parts[0].path
	name := strings.TrimSuffix(strings.TrimPrefix(text.Fold(typed), path.Dir(first)+"/"), path.Ext(first))
	name = strings.Join(strings.Fields(strings.TrimSuffix(name, "_test")), "_")
	if !usableName.MatchString(name) {
		return nil, fault.Errorf("%q cannot be the name of a file", typed).
			Fix("Use up to 40 letters and digits, such as imp or cave_troll.")
	}
	fill := strings.NewReplacer(nameMark, name, charMark, string(charFor(project, name)))
	for _, p := range s.parts {
		template, _ := fs.ReadFile(templates, "files/"+p.template) // It is embedded.
		made = append(made, File{fill.Replace(p.path), fill.Replace(string(template))})
	}
	return made, nil
}

// charFor returns the char of the kind of that name, or else a letter, of the name if possible, that no kind has.
func charFor(project *content.Project, name string) rune {
	const spare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	registry := kinds.Read(project)
	if race, err := registry.Named(name, content.Races); err == nil && !strings.ContainsRune(`#.@"\`, race.Char()) {
		return race.Char()
	}
	initial := string([]rune(name)[:1])
	for _, char := range initial + strings.ToUpper(initial) + name + spare {
		hasIt := func(k *kinds.Kind) bool { return !k.Broken() && k.Char() == char }
		if !slices.ContainsFunc(registry.All(), hasIt) && text.FitsCell(char) {
			return char
		}
	}
	return '&'
}
