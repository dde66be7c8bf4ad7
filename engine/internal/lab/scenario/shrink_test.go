package scenario

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine/internal/session"
)

var project = fstest.MapFS{
	"races/imp.toml": {Data: []byte("char = 'b'\nai = 'imp'\nclaims_char = false")},
	"scripts/imp.lua": {Data: []byte(
		"function think(me)\n  local it = visible_items()[1]\n  return it and it.owner\nend")},
	"scripts/games/roomy.lua": {Data: []byte(
		"function tick() if #rooms() > 0 and #monsters('moth') > 2 then error('too many moths') end end")},
	"scripts/games/brief.lua": {Data: []byte("function tick() if #items() == 0 then win() end end")},
}

// tested writes a file of tests, and runs it.
func tested(t *testing.T, source string) Results {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "a_test.lua")
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	results, err := Test(session.Options{File: path, Dir: dir, Embedded: []fs.FS{project}}, "")
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func shrunk(t *testing.T, source string) *Failure {
	t.Helper()
	results := tested(t, source)
	results.Shrink(t.Context(), func(ShrinkProgress) {})
	if results.Tests[0].OK {
		t.Fatal("the test passes")
	}
	return results.Tests[0].Failure
}

const beside = `local function beside(race)
  for _, m in ipairs(monsters(race)) do
    if distance(m, player) == 1 then return true end
  end
  return false
end
`

var shrinkCases = []struct {
	name, fields string
	rows         string // with blanks between them; "" for any
	has          string // in the small test
	cause        string // of the original's failure and the pasted test's
}{
	{
		"a mind that is stuck keeps its turns",
		`map = "m...#....C\n.b..#...@.\n....#.....\n..........", turns = 30,
		eventually = function() return beside("bat") end`,
		"b#@", "turns = 30,", "'eventually' of line",
	},
	{
		"a mind that is slow does not become one that is stuck",
		`map = "b......@\n..#..#..", turns = 3, eventually = function() return beside("bat") end`,
		"b....@", "turns = 3,", "'eventually' of line",
	},
	{
		"a guard keeps a way open",
		`map = "b..#...\n...#..@\n...#...\n.......", turns = 30,
		always = function() return path(monsters()[1], player) ~= nil end,
		eventually = function() return beside("bat") end`,
		"b.. .#@", "always = ", "'eventually' of line",
	},
	{
		"removed keys become turns",
		`map = "@..#..b", keys = "right left right left", finally = function() return beside("bat") end`,
		"@#b", "turns = 4,", "'finally' of line",
	},
	{
		"a game must not end sooner",
		`map = "@.C.#.b", game = "brief", turns = 9, eventually = function() return beside("bat") end`,
		"@C#b", `game = "brief"`, "'eventually' of line",
	},
	{
		"what held at the start still does",
		`map = "pack", turns = 60, always = {function() return true end,
		function() return must(player and player.hp > 15, "The player is hurt.") end}`,
		"", `game = "rogue"`, "The player is hurt.",
	},
	{
		"keys",
		`map = "╔════╗\n║@..C║\n╚════╝", keys = "right*2 left wait down up",
		always = function() return not said("Ouch") end`,
		"@ ═", `keys = "down"`, "'always' of line",
	},
	{
		"a script's error on a generated map",
		`map = "+++\ngenerate = 'caves'\nwidth = 30\nmoves = 4 # kept\n[spawn]\nmoth = 5\n[race.moth]\nhp = 2\n+++",
		set = {"spawn.imp=4", "spawn.carrot=9", "param.a=1"}, expect = "?", turns = 50`,
		"", "moves = 4 # kept\n    [race.moth]\n    hp = 2\n    [legend]\n    \"_\" = \"imp\"\n    +++",
		"imp.lua:3: an item has no field 'owner'",
	},
	{
		"an error in a check",
		`map = "@..b..C", turns = 9, always = function() return not beside("bat") or player.nose end`,
		"@b", "turns = 0,", "no field 'nose'",
	},
	{
		"an expected map",
		`map = "b.#..m\n..#.@.\n......", turns = 3, expect = "..#??? \n..#b@?\n...???"`,
		"", "?.?b?", "there is bat, and not '.'",
	},
	{
		"a map that cannot be redrawn loses its spawns",
		`map = "+++\ngenerate = 'rooms'\nwidth = 30\n[spawn]\nmoth = 9\nbat = 3\n+++", game = "roomy", turns = 5,
		finally = function() return true end`,
		"", `"spawn.moth=3", "spawn.bat=0"`, "too many moths",
	},
	{
		"a model keeps its torus, its order and its layers",
		`map = "+++\nwrap = true\norder = 'random'\n[layer.heat]\nstart = 2\n+++\n.....\n.m.C.\n.....", turns = 9,
		always = function() return turn < layer("heat", 1, 1) end`,
		".", "wrap = true\n    order = 'random'\n    [layer.heat]\n    start = 2\n    +++", "'always' of line",
	},
	{
		"a duel",
		`duel = "6 bat vs 2 kobold", turns = 50, always = function() return #monsters("bat") > 0 end`,
		"", `duel = "1 bat vs 1 kobold"`, "'always' of line",
	},
	{
		"a Sokoban level",
		`map = "sokoban", level = 2, keys = "left*3 up*3 down*3",
		always = function() return player.y <= was(player).y end`,
		"@ _", `game = "sokoban"`, "'always' of line",
	},
}

func TestAShrunkTestFailsInTheSameWayWhenPasted(t *testing.T) {
	for _, c := range shrinkCases {
		t.Run(c.name, func(t *testing.T) {
			source := beside + "test {name = 'it works',\n" + c.fields + "}\n"
			original := shrunk(t, source)
			small := original.Shrunk
			if small == nil || !strings.Contains(original.Cause, c.cause) {
				t.Fatalf("%+v", original)
			}
			if c.rows != "" && strings.Join(small.Map, " ") != c.rows || !strings.Contains(small.Test, c.has) {
				t.Error(small.Test)
			}
			if cells := len([]rune(strings.Join(small.Map, ""))); cells > 12 && small.Notes == nil {
				t.Error("it is not small:", small.Test)
			}
			pasted := tested(t, source+small.Test).Tests[1]
			if pasted.OK || !strings.Contains(pasted.Failure.Cause, c.cause) || pasted.Failure.Seed != small.Seed {
				t.Errorf("%s\n%+v", small.Test, pasted.Failure)
			}
		})
	}
}

func TestChecksThatAreNotWrittenInTheTest(t *testing.T) {
	inLoop := shrunk(t, `for n = 2, 3 do test {name = "few", map = "b.bbb", turns = 0,
		always = function() return #monsters() < n end} end`).Shrunk
	if inLoop.Map[0] != "bb" || inLoop.Notes != nil || !strings.Contains(inLoop.Test, "< n end") {
		t.Errorf("%+v", inLoop)
	}
	built := shrunk(t, `local t = {name = "none", map = "b.b", turns = 0}
		function t.always() return #monsters() == 0 end
		test(t)`).Shrunk
	if built.Map[0] != "b" || len(built.Notes) != 1 || !strings.Contains(built.Notes[0], "could not be copied") {
		t.Errorf("%+v", built)
	}
}

func TestWhatCannotBeShrunkSaysWhy(t *testing.T) {
	for source, want := range map[string]error{
		`test {`: errUnplayable,
		`test {name = "a", map = "nowhere", expect = "@"}`:                                  errUnplayable,
		`test {name = "a", map = "@.", turns = 0, expect = "@..\n..."}`:                     errSize,
		`test {name = "a", map = "@.", at_most = 0.5, always = function() return true end}`: errHolds,
	} {
		if f := shrunk(t, source); f.Shrunk != nil || f.NotShrunk != want.Error() {
			t.Errorf("%s: %+v", source, f)
		}
	}
}

func TestShrinkingThatIsStoppedKeepsTheSmallestCaseSoFar(t *testing.T) {
	const source = `test {name = "a", map = "classic", keys = "up*30", always = function() return not said("Ouch") end}
`
	results := tested(t, source+source)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	results.Shrink(ctx, func(p ShrinkProgress) {
		if p.Height < 10 {
			cancel()
		}
	})
	small := results.Tests[0].Failure.Shrunk
	if len(small.Map) >= 10 || len(small.Map[0]) == 1 || !strings.Contains(small.Notes[0], "cut short") {
		t.Errorf("%+v", small)
	}
	if tested(t, small.Test).Failed != 1 || results.Tests[1].Failure.Shrunk != nil {
		t.Error(results)
	}
}
