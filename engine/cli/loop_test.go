//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func click(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%d;%dm", x, y, x, y) }

// replace saves a file as most editors do, by renaming.
func (c *console) replace(name, text string) {
	c.write(".new", text)
	c.must(os.Rename(filepath.Join(c.dir, ".new"), filepath.Join(c.dir, name)))
}

func (c *console) runs(line string) string {
	c.t.Helper()
	words := strings.Fields(line)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = c.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		c.t.Fatalf("%s: %v\n%s", line, err, out)
	}
	return string(out)
}

const wolf = `function think(me)
  me.mem.age = (me.mem.age or 0) + 1
  return attack(player)
    or %s(player)
end
`

func den(t *testing.T) *console {
	return newConsole(t,
		"maps/den.map", "..........\n@....#...w\n..........",
		"races/wolf.toml", "char = 'w'\nai = 'wolf'",
		"scripts/wolf.lua", fmt.Sprintf(wolf, "toward"))
}

func TestAskWhyRewindEditRetry(t *testing.T) {
	c := den(t).start("monsterm play den --seed 1 --record den.rec").sees("Turn 0")
	c.press("     ").sees("Turn 5").shows(7, 2, "w")
	c.press(click(7, 2)).sees("wolf #2, turn 5", "wolf.lua:4  toward(player)  no: blocked by wall")
	c.sees("me.mem = {age = 5}", "►  3 │   return attack(player)")
	c.press("zzz").sees("Turn 2 ", "me.mem = {age = 2}", "►  4 │     or toward(player)")

	c.replace("scripts/wolf.lua", "function think(me)\n  return path_to(player) end end")
	c.sees("the old code still runs", "wolf.lua:2:")
	c.replace("scripts/wolf.lua", fmt.Sprintf(wolf, "path_to"))
	c.sees("Reloaded wolf.lua", "Turn 2 ", "me.mem = {age = 2}").lacks("old code")

	c.press("Y").sees("Turn 5", "path_to(player)  step (-1,0), 4 steps left", "me.mem = {age = 5}").shows(5, 3, "w")
	c.shows(2, 2, "•")
	c.press("T").sees("Keep as a test").press("Round the wall", enter).sees("Kept as tests/round_the_wall_test.lua")
	c.press("q").exits(0)
	out := c.runs("monsterm test") + c.runs("monsterm replay den.rec --check")
	if !strings.Contains(out, "1 test passed") || !strings.Contains(out, "the same, for 5 turns") {
		t.Error(out)
	}
	c.write("scripts/wolf.lua", fmt.Sprintf(wolf, "toward"))
	if exec.Command("monsterm", "test", c.dir).Run() == nil {
		t.Error("the kept test passes with the old mind too")
	}
}

func TestTheTimelineAndTheTable(t *testing.T) {
	c := den(t).start("monsterm play den --seed 1 --turns 40").sees("Turn 40")
	c.press("t").sees("1 monster", "STUCK").press(enter).sees("wolf #2 at (7,2) ═ HP 3/3 ═ STUCK")
	c.press("VV").sees("steps to its goal").shows(2, 1, "1").press(esc).lacks("wolf #2")
	c.press("g").sees("█ 40").press(left, up).sees("│ Turn 29 ").press("12", enter).sees("│ Turn 12 ").lacks("█")
	c.press("g").sees("█").press(click(9, 23)).sees("│ Turn 0 ").press("\x1b[F").sees("│ Turn 40 ")
	c.press(enter).lacks("█")
	c.press("Z").sees("nothing to redo")
	c.replace("maps/den.map", "@.w")
	c.sees("The map has changed").press(enter).sees("Turn 0").shows(3, 1, "w")
}

func TestPausing(t *testing.T) {
	c := newConsole(t,
		"pit.map", "+++\ngame = 'rogue'\n[race.moth]\nteam = 'moths'\nspeed = 0\n+++\nD.....m",
		"scripts/chase.lua", "function think() if turn == 2 then pause('look') end "+
			"return attack(nearest_foe()) or toward(nearest_foe()) end")
	c.start("monsterm play pit.map --seed 1").sees("Turn 0")
	c.press("Pr").sees("Paused by chase.lua:1. look", "dragon #1, turn 2").lacks("Running")
	c.press("r").sees("Paused: dragon #1 has killed moth #2.").lacks("Running")
}

func TestTheEditorGetsACopyOfABuiltInScript(t *testing.T) {
	c := newConsole(t,
		"edit.sh", "echo \"editing $*\"; read reply; echo \"function think() return wait('$reply') end\" > $2")
	c.env = append(c.env, "EDITOR=sh edit.sh")
	c.start(classic).sees("Turn 0").press(" ", click(11, 6)).sees("bat #1, turn 1")
	c.press("E").sees("editing +", " scripts/chase.lua")
	copied, _ := os.ReadFile(filepath.Join(c.dir, "scripts/chase.lua"))
	if !strings.Contains(string(copied), "function think") {
		t.Errorf("the copy is %q", copied)
	}
	c.press("edited\n").sees("Reloaded chase.lua").press(" ").sees("did: wait: edited").press("q").exits(0)
}

func TestSavingFromTheMenu(t *testing.T) {
	c := den(t).start("monsterm play den --seed 1").sees("Turn 0")
	c.press(" S").sees(" Save ", "den.sav").press(enter).sees("Saved to den.sav")
	c.press(" S", enter).sees("Overwrite?").press(enter).lacks("Overwrite?")
	c.press("Sno/such", enter).sees("The game was not saved").press(esc).lacks("╔").sees("Turn 2")
	c.press("Onothing", enter).sees("The game was not loaded").press(esc).lacks("╔").sees("Turn 2")
	c.press("O").sees(" Load ", "den.sav").press(enter).sees("Turn 1").press("q").exits(0)
}

func TestASignalAutosavesAndTheStartScreenContinues(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			c := den(t).start("monsterm play den --seed 1").sees("Turn 0").press("   ").sees("Turn 3")
			c.must(c.cmd.Process.Signal(signal))
			c.exits(128 + int(signal))
			c = c.another()
			c.start("monsterm").sees("Continue: den, turn 3").press(enter, " ").sees("Turn 4 ")
			c.press("q").exits(0)
		})
	}
}

func TestWatchingARecordingAndTakingOver(t *testing.T) {
	c := den(t)
	c.runs("monsterm run den --keys down*3 --turns 6 --record den.rec")
	c.must(os.RemoveAll(filepath.Join(c.dir, "scripts")))
	c.start("monsterm replay den.rec").sees("Replay: den", "The recording ends here", "Turn 6")
	c.press(left, left, left, left, left, "i").sees("Turn 1", "toward(player)  step (-1,+1)")
	c.press(right).sees("Turn 2")
	c.press("p", up).sees("Turn 3").lacks("Replay").shows(1, 2, "@").press("Skept", enter).sees("Saved")
	c.press("q").exits(0)
	c.runs("monsterm run kept.sav")
}

func TestAKillWhileSavingLeavesTheOldSaveWhole(t *testing.T) {
	c := newConsole(t, "big.map", strings.Repeat(strings.Repeat(".", 2000)+"\n", 1000))
	c.runs("monsterm run classic --turns 3 --save game.sav")
	old, _ := os.ReadFile(filepath.Join(c.dir, "game.sav"))
	for range 50 {
		cmd := exec.Command("monsterm", "run", "big.map", "--turns", "0", "--save", "game.sav", "--format", "json")
		cmd.Dir = c.dir
		c.must(cmd.Start())
		writing := func() bool {
			drafts, _ := filepath.Glob(filepath.Join(c.dir, ".monsterm-*"))
			if len(drafts) == 0 {
				return false
			}
			info, err := os.Stat(drafts[0])
			return err == nil && info.Size() > 0
		}
		ended := make(chan error, 1)
		go func() { ended <- cmd.Wait() }()
		for !writing() && len(ended) == 0 {
		}
		cmd.Process.Kill()
		<-ended
		if writing() {
			if now, _ := os.ReadFile(filepath.Join(c.dir, "game.sav")); string(now) != string(old) {
				t.Error("the old save has changed")
			}
			return
		}
		c.write("game.sav", string(old)) // the kill came too late
	}
	t.Error("no kill came in the middle of a save")
}

func TestAFullDiskLeavesTheOldSaveWhole(t *testing.T) {
	c := newConsole(t, "full.sh", "ulimit -f 4; trap '' XFSZ; exec monsterm play warren --seed 1")
	c.runs("monsterm run classic --turns 3 --save warren.sav")
	c.start("sh full.sh").sees("Turn 0").press(" S", enter, "y").sees("The game was not saved", "file too large")
	c.press(esc).lacks("╔").press(" ").sees("Turn 2").press("q").exits(0)
	left, _ := filepath.Glob(filepath.Join(c.dir, ".monsterm-*"))
	if len(left) > 0 || !strings.Contains(c.runs("monsterm run warren.sav --turns 0"), "Turn 3") {
		t.Errorf("the old save is not whole, or %v is left", left)
	}
}
