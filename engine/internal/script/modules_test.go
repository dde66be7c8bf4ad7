package script_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

func TestRequireFindsModulesInFolders(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{"ai/util", "ai/init", "both", "both/init", "a.b", "Deep/Er/Still", "fsm/init"} {
		files["scripts/lib/"+name+".lua"] = "return '" + name + " as ' .. ..."
	}
	for required, file := range map[string]string{
		"ai/util": "ai/util", "ai.util": "ai/util", "ai/util.lua": "ai/util", "lib.ai.util": "ai/util",
		"scripts.lib.ai.util": "ai/util", "scripts/lib/ai/util.lua": "ai/util",
		"ai": "ai/init", "ai.init": "ai/init", "both": "both", "a.b": "a.b",
		"deep.er.still": "Deep/Er/Still", "fsm": "fsm/init",
	} {
		s := &stage{game: "print((require '" + required + "'))", files: files}
		if got, err := s.play(t, 0); got != file+" as "+required || err != nil {
			t.Errorf("require %q gave %q, %v; want %s", required, got, err, file)
		}
	}
}

func TestTheWatcherAndTheSnapshotSeeModulesInFolders(t *testing.T) {
	dir := writeProject(t, map[string]string{"scripts/lib/ai/util.lua": "return 1"})
	project, err := content.Open(files.Disk{}, dir)
	if err != nil {
		t.Fatal(err)
	}
	watcher := content.Watch(files.Disk{}, dir)
	snapshot, before := project.Snapshot("")
	path := filepath.Join(dir, "scripts/lib/ai/util.lua")
	writeFile(t, path, "return 22")

	watcher.Poll() // A change is reported once two polls agree on it.
	if changed, _ := watcher.Poll(); !slices.Equal(changed, []string{path}) {
		t.Errorf("the watcher reports %v", changed)
	}
	if file, err := snapshot.Fresh().Read(content.Modules, "ai/util"); file.Text != "return 1" || err != nil {
		t.Errorf("the snapshot has %q, %v", file.Text, err)
	}
	if _, after := project.Fresh().Snapshot(""); after == before {
		t.Error("the digest did not change")
	}
}

func TestALinkedLibraryIsFoundOnce(t *testing.T) {
	dir := writeProject(t, map[string]string{"vendor/util.lua": "", "scripts/lib/own.lua": ""})
	for link, target := range map[string]string{"scripts/lib/ai": "../../vendor", "vendor/loop": "."} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("links cannot be made here:", err)
		}
	}
	project, err := content.Open(files.Disk{}, dir)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"ai/util", "fsm", "hangman", "own", "rulekit"}
	if got := project.Names(content.Modules); !slices.Equal(got, want) {
		t.Errorf("the modules are %v; want %v", got, want)
	}
}

// useModule plays a game that requires a module and prints its f(), and checks that project.
func useModule(t *testing.T, module string) (printed string, found check.Findings, err error) {
	dir := writeProject(t, map[string]string{
		"maps/den.map":          "+++\ngame = 'den'\n+++\n@.\n",
		"scripts/games/den.lua": "local m = require 'm'\nfunction tick() print(m.f()) end",
		"scripts/lib/m.lua":     "local M = {}\n" + module + "\nreturn M",
	})
	if found, err = check.Project(files.Disk{}, dir, script.Limits{}); err != nil {
		t.Fatal(err)
	}
	setup, err := session.Load(session.Options{File: "den", Dir: dir, Print: func(line string) { printed += line }})
	if err != nil {
		return printed, found, err
	}
	run, err := setup.Start(1)
	if err == nil {
		err = run.Follow(nil, 1, nil)
	}
	return printed, found, err
}

func TestLibrariesMayProbe(t *testing.T) {
	for module, want := range map[string]string{
		"local unpack = table.unpack or unpack function M.f() return unpack {1} end":                  "1",
		"local b = bit32 or bit function M.f() return b end":                                          "nil",
		"local v = jit and jit.version or _VERSION function M.f() return v end":                       "Lua 5.1",
		"local coroutine, io = coroutine, io function M.f() return io end":                            "nil",
		"local load = loadstring or load function M.f() return load end":                              "nil",
		"local pack, seed = table.pack, math.randomseed function M.f() return pack end":               "nil",
		"if table.move then M.f = table.move else M.f = function() return 2 end end":                  "2",
		"function M.f() if type(utf8) == 'table' then return utf8.len('') end return 3 end":           "3",
		"function M.f() return os ~= nil and os.time() end":                                           "false",
		"local random = love and love.math.random or math.random function M.f() return random(1) end": "1",
		"local u = rawget(_G, 'jit') or rawget(_G, 'unpack') function M.f() return u {4} end":         "4",
		"local found = pcall(require, 'lpeg') function M.f() return found end":                        "false",
	} {
		got, found, err := useModule(t, module)
		if got != want || err != nil || len(found.Faults)+len(found.Warnings) > 0 {
			t.Errorf("%s\ngave %q, %v; want %q. check found %v", module, got, err, want, found)
		}
	}
}

func TestAnAbsentNameFailsWhenAModuleUsesIt(t *testing.T) {
	for _, c := range []struct {
		module, want     string
		faults, warnings int
	}{
		{"function M.f() return os.time() end", "m.lua:2: 'os' is left out", 0, 1},
		{"function M.f() loadstring('') end", "m.lua:2: 'loadstring' is left out", 0, 1},
		{"function M.f() package.path = '' end", "m.lua:2: 'package' is left out", 0, 1},
		{"local co = coroutine function M.f() co.wrap(M.f) end", "m.lua:2: 'coroutine' is left out", 0, 0},
		{"local b = bit32 or bit function M.f() b.band(1, 2) end", "Other versions of Lua have it", 0, 0},
		{"function M.f() return pairs(_G) end", "'_G' is left out", 0, 0},
		{"local write = io.write", "m.lua:2: 'io' is left out", 1, 0},
		{"function M.f() if playr then end end", "Did you mean 'player'?", 1, 0},
		{"if sting then end", "Did you mean 'string'?", 1, 0},
		{"function M.f() if finished then end end", "'finished' is not defined", 1, 0},
		{"function M.f() return table.pack(1) end", "has no such thing", 1, 0},
	} {
		_, found, err := useModule(t, c.module)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngave %v; want %q", c.module, err, c.want)
		}
		if len(found.Faults) != c.faults || len(found.Warnings) != c.warnings {
			t.Errorf("%s\ncheck found %v; want %d faults and %d warnings", c.module, found, c.faults, c.warnings)
		}
	}
}
