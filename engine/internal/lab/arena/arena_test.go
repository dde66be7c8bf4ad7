package arena

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/session"
)

func project(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	return dir
}

func fight(t testing.TB, o session.Options, runs, jobs int, entrants ...string) *Result {
	t.Helper()
	plan := Plan{Options: o, Entrants: entrants, Runs: runs, Turns: 200, FirstSeed: 1, Jobs: jobs}
	result, err := Fight(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// chance is the chance that the side that strikes first wins. It hits with the chance p and needs so many hits.
// The other hits with the chance q, and kills with the hit that brings survives to 0.
func chance(p, q float64, needs, survives int) float64 {
	if needs == 0 || survives == 0 {
		return float64(min(1, survives))
	}
	next := p * chance(p, q, needs-1, survives)
	if needs > 1 {
		next = p*(1-q)*chance(p, q, needs-1, survives) + p*q*chance(p, q, needs-1, survives-1)
	}
	return (next + (1-p)*q*chance(p, q, needs, survives-1)) / (1 - (1-p)*(1-q))
}

func TestRatesMatchTheD20Formula(t *testing.T) {
	dir := project(t, map[string]string{
		"maps/cell.map":  "..",
		"races/ant.toml": "ai = 'chase'\nhp = 4\nattack = 6\ndefence = 3\ndamage = 3",
		"races/elk.toml": "ai = 'chase'\nhp = 9\nattack = 0\ndefence = 2\ndamage = 2\narmour = 1",
	})
	const ant, elk = 15.0 / 20, 8.0 / 20 // a d20 of at least 2+10-6, and of 3+10-0
	want := (chance(ant, elk, 5, 2) + 1 - chance(elk, ant, 2, 5)) / 2
	got := fight(t, session.Options{File: "cell", Dir: dir}, 4000, 2, "ant", "elk")
	a, b := got.Sides[0], got.Sides[1]
	if math.Abs(a.Rate-want) > 0.02 || a.Low > a.Rate || a.High-a.Low > 0.04 || a.Wins+b.Wins != 4000 {
		t.Errorf("the ant should win %.3f, and has %+v", want, a)
	}
}

// Whoever strikes first wins here, and the left is the better place, so only swapping both makes it even.
func TestAMirrorMatchIsEven(t *testing.T) {
	const looksRight = `function think(me)
		local foe = nearest_foe()
		return attack(foe) or foe and foe.x > me.x and toward(foe)
	end`
	o := session.Options{
		File: mapfile.DuelMap,
		Dir:  project(t, map[string]string{"scripts/chase.lua": looksRight}),
		Set:  []string{"race.wolf.attack=99", "race.wolf.hp=1"},
	}
	for _, side := range []string{"wolf", "3 wolves"} {
		if got := fight(t, o, 40, 1, side, side); got.Sides[0].Wins != got.Sides[1].Wins || got.Sides[0].Wins == 0 {
			t.Errorf("%v", got)
		}
	}
}

func TestTheResultIsTheSameOnAnyCoresAndAnyMap(t *testing.T) {
	for _, name := range []string{mapfile.DuelMap, "caves", "warren"} {
		o := session.Options{File: name, Dir: t.TempDir()}
		one := fight(t, o, 12, 1, "2 jackal + archer", "kobold")
		four := fight(t, o, 12, 4, "2 jackal + archer", "kobold")
		if one.String() != four.String() || one.Draws == 12 {
			t.Errorf("%v%v", one, four)
		}
	}
}

func TestOneEntrantsFaultsStopNobodyElse(t *testing.T) {
	const usesModule = "local m = require('move') function think() return m.go() end"
	const attacks = "return {go = function() return attack(nearest_foe()) or path_to(nearest_foe()) end}"
	dir := project(t, map[string]string{
		"ana/scripts/wolf.lua":     usesModule,
		"ana/scripts/other.lua":    "",
		"ana/scripts/lib/move.lua": attacks,
		"bo/mind.lua":              usesModule,
		"bo/lib/move.lua":          "return {go = wait}",
		"cy/loop.lua":              "function think() while true do end end",
		"di/typo.lua":              "function think(",
		"ed/readme.txt":            "",
	})
	t.Chdir(dir)
	o := session.Options{File: mapfile.DuelMap, Set: []string{"race.wolf.ai=wolf"}}
	o.Limits.Steps = 100_000
	if os.CopyFS("scripts", os.DirFS("ana/scripts")) != nil {
		t.Fatal("cannot copy")
	}
	got, err := Fight(t.Context(), Plan{
		Options: o, Entrants: []string{"cy", "bo", "di", "ana", "ed"}, Race: "wolf",
		Runs: 20, Turns: 100, FirstSeed: 1, Jobs: 2,
	})
	if err != nil {
		t.Fatal(err)
	}
	bo, di, ana, ed := got.Sides[1], got.Sides[2], got.Sides[3], got.Sides[4]
	workingOnesLead := ana.Rank == 1 && ana.Wins == 80 && bo.Rank == 2 && bo.Errors == 0
	if !workingOnesLead || ed.Wins != 0 || di.Wins != 0 || !got.Failed() {
		t.Errorf("%v", got)
	}
	for i, want := range map[int]string{
		0: filepath.Join("cy", "loop.lua:1:"),
		2: filepath.Join("di", "typo.lua:1:"),
		4: "ed: there are 0 scripts",
	} {
		if !strings.HasPrefix(got.Sides[i].Error, want) {
			t.Errorf("%s has the error %q", got.Sides[i].Name, got.Sides[i].Error)
		}
	}
}
