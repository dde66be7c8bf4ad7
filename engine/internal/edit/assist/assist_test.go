package assist

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/edit/manual"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/ui/view"
)

var env = Env{Disk: files.InMemory(map[string]string{
	"p/races/imp.toml":          "char = 'i'\nai = 'imp'\nactions = ['zap']",
	"p/scripts/imp.lua":         "function think() end",
	"p/scripts/actions/zap.lua": "function perform() end",
	"p/scripts/games/hunt.lua":  "local most = game.param.most + 1",
	"p/maps/a.map":              "@.b",
	"p/maps/b.map":              "+++\ngame = 'hunt'\nparam.most = 2\n+++\n@.i",
})}

// helperAt returns a helper for a file of that text, with the cursor at the bar.
func helperAt(path, text string) Helper {
	before, after, _ := strings.Cut(text, "|")
	f := env.Locate(filepath.Join("p", path))
	source := syntax.NewSource(before+after, syntax.Named(filepath.Ext(path)[1:]))
	source.MoveTo(buffer.New(before).End(), false)
	return Helper{File: f, Source: source, Known: f.Review(before+after, nil)}
}

func TestCompletion(t *testing.T) {
	const mind, game, race, level = "scripts/new.lua", "scripts/games/new.lua", "races/new.toml", "maps/new.map"
	for _, c := range [][3]string{
		{mind, "return path_|", "path_to"},
		{mind, "spaw|", ""},
		{game, "spaw|", "spawn"},
		{mind, "local enemy = 1\nprint(ene|", "enemy"},
		{mind, "local pa|", ""},
		{mind, "x = me.ar|", "area armour"},
		{mind, "x = foe.foo|", "food"},
		{mind, "x = 'a'..pla|", "player"},
		{mind, "x = math.fl|", "floor"},
		{mind, "x = team.|", "mem name"},
		{mind, "me.mem.home = 1\nx = me.mem.h|", "home"},
		{mind, "function t|", "think"},
		{game, "function on_h|", "on_hit"},
		{game, `spawn("im|`, "imp"},
		{game, `spawn("bat", f(1, 2), "im|`, ""},
		{game, `message("a", "light r|")`, "light red"},
		{mind, `act('z|`, "zap"},
		{mind, `require("rulek|`, "rulekit"},
		{mind, `if foe.race == "im|`, "imp"},
		{mind, `say("pat|`, ""},
		{mind, "-- pat|", ""},
		{"tests/a_test.lua", "test {\n  even|", "eventually"},
		{race, "spe|", "speed"},
		{race, `ai = "im|"`, "imp"},
		{race, `actions = ["heal", "z|`, "zap"},
		{race, "[param]\nspe|", ""},
		{level, "+++\ngame = \"hu|", "hunt"},
		{level, "+++\n[spawn]\nim|", "imp"},
		{level, "+++\n[legend]\nx = \"im|", "imp"},
		{level, "+++\n[race.imp]\nspe|", "speed"},
		{level, "#..ga|", ""},
	} {
		var got []string
		for _, name := range helperAt(c[0], c[1]).Complete().Names {
			got = append(got, name.Text)
		}
		if strings.Join(got, " ") != c[2] {
			t.Errorf("%q in %s is completed by %v, and not by %q", c[1], c[0], got, c[2])
		}
	}
}

func TestTheWordAtTheCursorLeadsToItsEntry(t *testing.T) {
	for _, c := range [][3]string{
		{"scripts/a.lua", "return wan|der()", "{reference.md wander }"},
		{"scripts/a.lua", "|spawn()", "{reference.md spawn }"},
		{"scripts/a.lua", "step(1, |)", "{reference.md step }"},
		{"scripts/a.lua", "x = me.hp|", "{reference.md monster hp}"},
		{"scripts/a.lua", "function thi|nk(me)", "{reference.md what-a-script-defines think(me)}"},
		{"scripts/a.lua", "whi|le", "{lua-in-brief.md keywords while}"},
		{"scripts/a.lua", "math.a|bs", "{lua-in-brief.md functions math.abs(-3)}"},
		{"races/a.toml", "sig|ht = 3", "{formats.md races sight}"},
	} {
		if topic, _ := helperAt(c[0], c[1]).Topic(); fmt.Sprint(topic) != c[2] {
			t.Errorf("%q leads to %v, and not to %s", c[1], topic, c[2])
		}
	}
}

func TestEveryNameHasItsPlaceInTheManual(t *testing.T) {
	names := slices.Concat(fields("thing"), fields("game"), fields("team"), fields("math"), scenarioKeys())
	for role := api.Mind; role <= api.Effect; role++ {
		names = slices.Concat(names, globals(role), callbacks(role))
	}
	for _, folder := range append(kinds.Folders, content.Maps) {
		names = append(names, settingKeys(folder)...)
	}
	pages := map[string][]view.Line{}
	for _, name := range names {
		topic := name.Topic
		if pages[topic.Page] == nil {
			pages[topic.Page] = view.Markdown(manual.Text(topic.Page), 77).Lines
		}
		lines := pages[topic.Page]
		heading := slices.IndexFunc(lines, func(l view.Line) bool { return manual.Anchor(l.Heading) == topic.Heading })
		if heading < 0 || !slices.ContainsFunc(lines[heading:], func(l view.Line) bool { return l.Row == topic.Row }) {
			t.Errorf("%s leads to %v, which is not there", name.Text, topic)
		}
	}
	for _, keyword := range syntax.LuaKeywords {
		if !slices.ContainsFunc(names, func(n Name) bool { return n.Text == keyword }) {
			t.Errorf("the manual lacks %s", keyword)
		}
	}
}

func TestMarks(t *testing.T) {
	for _, c := range []struct {
		path, text string
		line       int // 0 for none
	}{
		{"scripts/imp.lua", "function think()\n  return wandr()\nend", 2},
		{"scripts/games/hunt.lua", "local most = game.param.most + 2", 0},
		{"scripts/actions/zap.lua", "\nlocal cost = 5\nfunction perform() return cost end", 2},
		{"races/imp.toml", "char = 'i'\n\nai = 'nobody'", 3},
		{"maps/a.map", "@.\n.Z", 2},
		{"notes.txt", "@Z", 0},
	} {
		marks := helperAt(c.path, c.text).Known.Marks
		if len(marks) != min(1, c.line) || c.line > 0 && marks[0].Line != c.line {
			t.Errorf("%s has the marks %+v", c.path, marks)
		}
	}
}

func TestTheMapThatShowsAFile(t *testing.T) {
	own := filepath.FromSlash("p/maps/b.map")
	for path, want := range map[string]string{
		"scripts/imp.lua": own, "races/imp.toml": own, "scripts/actions/zap.lua": own, "scripts/games/hunt.lua": own,
		"scripts/kobold.lua": "kobold", "scripts/unused.lua": "",
	} {
		if got := env.Locate(filepath.Join("p", path)).MapToRun(); got != want {
			t.Errorf("%s runs on %q, and not on %q", path, got, want)
		}
	}
}
