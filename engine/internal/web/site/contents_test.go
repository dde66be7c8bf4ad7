package site

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/web/workspace"
)

var keep = map[string]string{
	"keep/maps/gate.map":   "+++\ngame = 'quest'\ntitle = 'The keep'\n+++\n@.i",
	"keep/maps/floor1.map": "@.Ω",
	"keep/maps/yard.map":   "@.Ж",
	"keep/scripts/games/quest.lua": `local words = require("words")
		function tick() if turn > 5 then enter("floor" .. 1) end end`,
	"keep/scripts/lib/words.lua": "return {}",
	"keep/races/imp.toml":        "char = 'i'\nai = 'imp'",
	"keep/scripts/imp.lua":       standsStill,
	"keep/races/ogre.toml":       "char = 'Ω'",
	"keep/races/secret.toml":     "char = 'Ж'",
	"keep/scripts/draft.lua":     "This is no Lua.",
	"keep/diary.txt":             "private",
}

func TestASiteHoldsOnlyWhatItUses(t *testing.T) {
	const ofGate = "maps/floor1.map maps/gate.map %sraces/imp.toml races/ogre.toml %s" +
		"scripts/games/quest.lua scripts/imp.lua scripts/lib/words.lua"
	for name, want := range map[string]string{
		"keep/maps/gate.map": "maps/gate.map: " + fmt.Sprintf(ofGate, "", ""),
		"keep":               "maps/gate.map: " + fmt.Sprintf(ofGate, "maps/yard.map ", "races/secret.toml "),
		"keep/maps/yard.map": "maps/yard.map: maps/yard.map races/secret.toml",
		"warren":             "warren: ",
		"delve":              "delve/delve: ",
		"lua":                "the course lua: ",
		"":                   "the start screen: ",
	} {
		c := gathered(t, keep, name)
		if got := fmt.Sprintf("%v: %s", c.Opening, strings.Join(c.Files.Paths(), " ")); got != want {
			t.Errorf("%q gives %s", name, got)
		}
	}
}

func TestEachExampleAsAProjectPlaysTheSameFromItsSite(t *testing.T) {
	hashAfterPlaying := func(o session.Options) uint64 {
		setup, err := session.Load(o)
		must(t, err)
		run, err := setup.Start(1)
		must(t, err)
		must(t, run.Follow(nil, 3, nil))
		return run.World.Hash()
	}
	for _, name := range content.Examples() {
		disk := files.InMemory(nil)
		project, err := starter.Copy(name)
		must(t, err)
		_, err = project.Write(disk, "mine")
		must(t, err)
		c, err := Gather(disk, "mine/"+project.Map)
		must(t, err)
		inPage := c.Opening.Options(workspace.Open(workspace.Pack(c.Files), nil).Disk).Options
		if hashAfterPlaying(inPage) != hashAfterPlaying(session.Options{Disk: disk, File: "mine/" + project.Map}) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestATeachersCourseOpensFromItsSite(t *testing.T) {
	texts := map[string]string{"snails/marks.csv": "private"}
	for name, text := range tutor.Template() {
		texts["snails/"+name] = text
	}
	c := gathered(t, texts, "snails")
	disk := workspace.Open(workspace.Pack(c.Files), nil).Disk
	work, err := tutor.Open(disk, c.Opening.Course, "")
	must(t, err)
	if v, err := work.Check(work.Current()); err != nil || v.Checks != 1 || !disk.IsDir("tutorial/snails") {
		t.Error(v, err)
	}
	for text := range maps.Values(c.Files) {
		if text == "private" {
			t.Error("the marks have been published")
		}
	}
}
