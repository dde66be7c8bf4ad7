package session

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// cursedBats starts a run in which the first of two bats has an assigned stat, a trait of its own and an effect.
func cursedBats(t *testing.T) (run *Run, dir string) {
	dir = t.TempDir()
	write(t, dir, "maps/m.map", "@.bb")
	write(t, dir, "races/bat.toml", "char = 'b'\nhp = 50\n[traits]\nn = 1")
	write(t, dir, "scripts/effects/curse.lua", "function tick(who) hurt(who, 1) end")
	write(t, dir, "scripts/games/classic.lua", `function start()
		local bat = monsters()[1]
		bat.damage, bat.traits.n = 7, 2
		add_effect(bat, "curse")
	end`)
	return begin(t, Options{File: "m", Dir: dir}, 1, undoAndRecord), dir
}

func TestWhatTheRulesAssignedOutlivesAReload(t *testing.T) {
	t.Parallel()
	run, dir := cursedBats(t)
	press(t, run, "wait")
	write(t, dir, "races/bat.toml", "char = 'b'\nhp = 50\ndamage = 3\nsight = 2\n[traits]\nn = 5")
	write(t, dir, "scripts/effects/curse.lua", "function tick(who) hurt(who, 10) end")
	must(t, run.Reload())
	press(t, run, "wait")
	for id, want := range map[int]string{2: `7 2 39 {"n":2}`, 3: `3 2 50 {"n":5}`} {
		bat := run.World.Monster(id)
		traits, _ := bat.Traits().MarshalJSON()
		if got := fmt.Sprintf("%d %d %d %s", bat.Damage(), bat.Sight(), bat.HP(), traits); got != want {
			t.Errorf("%v has the damage, sight, hit points and traits %s, and not %s", bat, got, want)
		}
	}
}

func TestAReloadThatBreaksAnEffectInUseChangesNothing(t *testing.T) {
	t.Parallel()
	run, dir := cursedBats(t)
	refuses := func(want string) {
		t.Helper()
		if err := run.Reload(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the reload gave %v, and not %s", err, want)
		}
	}
	write(t, dir, "scripts/effects/curse.lua", "function tick(who)\n  hrut(who, 1)\nend")
	refuses("curse.lua:2: 'hrut' is not defined")
	must(t, os.Remove(filepath.Join(dir, "scripts/effects/curse.lua")))
	refuses("a monster has the effect 'curse', and its script is missing")
	press(t, run, "wait")
	if hp := run.World.Monster(2).HP(); hp != 49 {
		t.Errorf("the bat has %d hit points", hp)
	}
}

func TestAStatThatAnEffectHasPutBackFollowsTheRaceAgain(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "maps/m.map", "@#b")
	write(t, dir, "scripts/games/classic.lua", `function start() add_effect(monsters()[1], "haste", 1) end`)
	run := begin(t, Options{File: "m", Dir: dir}, 1, undoAndRecord)
	hasted := run.World.Monster(2).Speed()
	press(t, run, "wait")
	write(t, dir, "races/bat.toml", "char = 'b'\nspeed = 70")
	must(t, run.Reload())
	if now := run.World.Monster(2).Speed(); hasted != 200 || now != 70 {
		t.Errorf("its speed was %d, and is %d", hasted, now)
	}
}
