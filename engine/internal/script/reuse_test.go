package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
)

// writeProject makes a project's folder with these files in it.
func writeProject(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		writeFile(t, filepath.Join(dir, name), text)
	}
	return dir
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// levelsProject has 150 small levels, a file that weighs 1% of the limit, and a mind that is loaded only if needed.
func levelsProject(t *testing.T, game string) string {
	files := map[string]string{
		"maps/den.map":            "+++\ngame = 'den'\n[param]\na = [1, 2]\nb = {c = [3]}\n+++\n@....\n..b..\n",
		"scripts/games/den.lua":   game,
		"races/boss.toml":         "char = 'B'\nai = 'boss'",
		"scripts/boss.lua":        "local n = require 'numbers'\nfunction think(me) me.mem.s = n[1] .. rnd(9) end",
		"scripts/lib/numbers.lua": "return {tostring({})}",
		"long.txt":                strings.Repeat("x", 2_000_000),
	}
	for level := 1; level <= 150; level++ {
		files[fmt.Sprintf("levels/%d.txt", level)] = fmt.Sprint("level ", level)
	}
	return writeProject(t, files)
}

// statefulLines are the things that a game can do which touch a cache, a count or something that is used again.
var statefulLines = []string{
	`for _ = 1, 20 do note(read_lines("levels/" .. rnd(150) .. ".txt")[1]) end`,
	`note(#read_lines(("./"):rep(rnd(3)) .. "long.txt"))`,
	`note(pcall(read_lines, "levels/" .. rnd(300) .. ".txt"))`,
	`note(PARAM.a[rnd(2)])`,
	`note(PARAM.b.c[1])`,
	`game.mem.t = {rnd(9), {rnd(9)}} note(game.mem.t[2][1])`,
	`note(spawn(rnd(2) == 1 and "boss" or "Boss"))`,
	`note(pcall(spawn, "bos"))`,
	`note(tostring({}), tostring(PARAM), tostring(note))`,
	`for _, m in ipairs(monsters()) do note(m, path(m, {x = 1, y = 1})) end`,
	`hurt(monsters()[1] or player, rnd(30))`,
	`note(#("x"):rep(rnd(600)))`,
	`error("stopped at " .. rnd(9))`,
	`for i = 1, 1e9 do local _ = i + i end`,
}

// outcome plays a seed, and describes the end state and any error.
func outcome(setup *session.Setup, seed uint64) string {
	run, err := setup.Start(seed)
	if err == nil {
		err = run.Follow(nil, 4, nil)
	}
	return fmt.Sprintln(run.World.Turn(), run.World.Hash(), run.World.GameMem().Count(), err)
}

func TestASeedPlaysAlikeOnAReusedSetupAndOnAFreshOne(t *testing.T) {
	dir := levelsProject(t, "")
	rapid.Check(t, func(property *rapid.T) {
		game := "local PARAM = game.param\n" +
			"local function note(a, b) game.mem[#game.mem + 1] = tostring(a) .. tostring(b) end\nfunction tick()\n"
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(statefulLines), 1, 5).Draw(property, "lines") {
			game += "if rnd(3) == 1 then " + line + " end\n"
		}
		writeFile(t, filepath.Join(dir, "scripts/games/den.lua"), game+"end")
		load := func() *session.Setup {
			options := session.Options{File: "den", Dir: dir}
			options.Limits.Steps = 30_000
			setup, err := session.Load(options)
			if err != nil {
				property.Fatal(err)
			}
			return setup
		}
		reused := load()
		for _, seed := range rapid.SliceOfN(rapid.Uint64Range(1, 50), 1, 5).Draw(property, "earlier seeds") {
			outcome(reused, seed)
		}
		seed := rapid.Uint64Range(1, 50).Draw(property, "seed")
		if got, want := outcome(reused, seed), outcome(load(), seed); got != want {
			property.Fatalf("%s\nA reused setup gave\n%s\nand a fresh one\n%s", game, got, want)
		}
	})
}

func TestUndoAndSavesDoNotChangeWhatAGameMayRead(t *testing.T) {
	// Each turn reads 90% of the limit, under names that no other turn uses.
	dir := levelsProject(t, `function tick()
		for i = 1, 90 do game.score = game.score + #read_lines(turn .. "/../" .. i .. "/../long.txt") end
		game.mem[turn] = read_lines("levels/" .. rnd(150) .. ".txt")[1]
	end`)
	saved := filepath.Join(dir, "half.json")
	play := func(file string, keys ...engine.Key) *session.Run {
		setup, err := session.Load(session.Options{File: file, Dir: dir})
		if err != nil {
			t.Fatal(err)
		}
		run, err := setup.Begin(1, session.RunOptions{History: session.DefaultHistory})
		for _, key := range keys {
			if err == nil {
				_, err = run.Press(key)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		return run
	}
	const wait = engine.KeyWait
	straight := play("den", wait, wait)
	if score, kept := straight.World.Score(), len(straight.Project.Texts()); score != 180 || kept > 3 {
		t.Errorf("the score is %v, and %d texts are kept; want 180, and each file once", score, kept)
	}
	if play("den", wait, wait, session.KeyUndo, wait).World.Hash() != straight.World.Hash() {
		t.Error("undo changed the result")
	}
	if err := play("den", wait).Save(saved); err != nil {
		t.Fatal(err)
	}
	if play(saved, wait).World.Hash() != straight.World.Hash() {
		t.Error("going on from a save changed the result")
	}
}

func TestOneCallMayReadOnlySoMuch(t *testing.T) {
	for _, file := range []string{"long.txt", "levels/1.txt"} {
		dir := levelsProject(t, `function start() for i = 1, 1001 do read_lines(i .. "/../`+file+`") end end`)
		setup, err := session.Load(session.Options{File: "den", Dir: dir})
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(2) {
			_, err := setup.Start(seed)
			if err == nil || !strings.Contains(fault.Of(err).Cause, "1000 files and 2000000 lines in one call") {
				t.Errorf("%s, seed %d: got %v", file, seed, err)
			}
		}
	}
}

func TestParametersThatTheTopLevelKeptStayTheSame(t *testing.T) {
	dir := levelsProject(t, `local PARAM = game.param
		function start() game.score = PARAM.a[2] end
		function tick() game.mem[2] = 50 game.score = game.score + PARAM.a[2] end`)
	setup, err := session.Load(session.Options{File: "den", Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	run, err := setup.Start(1)
	if err == nil {
		err = run.Follow(nil, 1, nil)
	}
	if err != nil || run.World.Score() != 4 {
		t.Errorf("the score is %v, with error %v; want 4", run.World.Score(), err)
	}
}

func TestEveryWorkerOfASweepReadsTheSameText(t *testing.T) {
	dir := levelsProject(t, `function start() win(read_lines("levels/1.txt")[1]) end`)
	options := session.Options{File: "den", Dir: dir}
	source, err := session.ReadSource(options)
	if err != nil {
		t.Fatal(err)
	}
	for worker := range 2 {
		setup, err := source.Load(options)
		if err != nil {
			t.Fatal(err)
		}
		run, err := setup.Start(1)
		if err != nil || run.World.Messages()[0].Text != "level 1" {
			t.Errorf("worker %d read %v, with error %v", worker, run.World.Messages(), err)
		}
		writeFile(t, filepath.Join(options.Dir, "levels/1.txt"), "edited")
	}
}

func TestAFreshScenarioForgetsWhatItsFunctionsKept(t *testing.T) {
	dir := writeProject(t, map[string]string{"a_test.lua": `local asked = 0
		print("loading")
		test {name = "once", map = "@.b", finally = function() asked = asked + 1 return asked == 1 end}`})
	printed := 0
	options := session.Options{File: filepath.Join(dir, "a_test.lua"), Print: func(string) { printed++ }}
	suite, err := session.ReadSuite(options)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := suite.Load(suite.Scenarios[0])
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(3) {
		fresh, err := suite.Scenarios[0].Fresh()
		if err != nil {
			t.Fatal(err)
		}
		run, err := setup.Start(seed)
		if err != nil {
			t.Fatal(err)
		}
		if holds, _, err := run.Holds(fresh.Finally[0], nil); !holds || err != nil || printed != 1 {
			t.Errorf("seed %d: holds is %v, with error %v, after %d printed lines", seed, holds, err, printed)
		}
	}
}
