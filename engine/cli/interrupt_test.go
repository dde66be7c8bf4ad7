//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// endless is a project whose third turn takes hours.
func endless(t *testing.T) *console {
	return newConsole(t,
		"maps/crowd.map", "+++\ngenerate = 'floor'\n[spawn]\nsloth = 1000\n+++",
		"races/sloth.toml", "ai = 'sloth'",
		"scripts/sloth.lua", `function think(me)
			if turn == 3 and me.id == 2 then print("slow now") end
			for i = 1, turn > 2 and 1e10 or 0 do end
		end`)
}

const crowd = "crowd --seed 1 --max-steps 99999999999 "

func (c *console) hasRecordedTwoTurns() {
	c.t.Helper()
	if out := c.runs("monsterm replay a.rec --check --max-steps 99999999999"); !strings.Contains(out, "for 2 turns") {
		c.t.Error(out)
	}
	if left, _ := filepath.Glob(filepath.Join(c.dir, ".monsterm-*")); len(left) > 0 {
		c.t.Error("these are left:", left)
	}
}

func (c *console) autosave() string {
	c.t.Helper()
	saved := regexp.MustCompile(`saved\. To go on: monsterm play (\S+)`)
	c.until("the autosave's name", func() bool { return saved.MatchString(c.output()) })
	return strings.Trim(saved.FindStringSubmatch(c.output())[1], `"'`)
}

func TestEscStopsALongTurn(t *testing.T) {
	c := endless(t).start("monsterm play " + crowd).sees("Turn 0").press("   ")
	c.sees("Busy", "Esc stops", "Slowest: think in scripts/sloth.lua").press(" ", esc)
	c.sees("Stopped. Slowest: think", "Turn 2 ").lacks("Busy").press("z").sees("Turn 1 ").press("q").exits(0)
}

func TestEndingPlayInALongTurnKeepsTheLastWholeOne(t *testing.T) {
	for name, way := range map[string]struct {
		flags  string
		signal syscall.Signal
	}{
		"Ctrl-C":                 {},
		"SIGHUP":                 {signal: syscall.SIGHUP},
		"before the first frame": {flags: "--turns 9", signal: syscall.SIGTERM},
	} {
		t.Run(name, func(t *testing.T) {
			c := endless(t).start("monsterm play " + crowd + "--record a.rec " + way.flags)
			if way.flags == "" {
				c.sees("Turn 0").press("   ")
			}
			c.sees("Slowest")
			if way.signal == 0 {
				c.press(ctrlC).exits(0)
			} else {
				c.must(c.cmd.Process.Signal(way.signal))
				c.exits(128 + int(way.signal))
			}
			c.hasRecordedTwoTurns()
			if out := c.runs("monsterm run --turns 0 " + c.autosave()); !strings.Contains(out, "Turn 2 ") {
				t.Error(out)
			}
		})
	}
}

func TestCtrlCInLineModeKeepsTheLastWholeTurn(t *testing.T) {
	c := endless(t).start("monsterm play " + crowd + "--line --record a.rec").sees("Keys, or help>")
	c.press("wait*9\n").sees("slow now").press(ctrlC).exits(130)
	c.hasRecordedTwoTurns()
	c.autosave()
}

func TestCtrlCOnRunKeepsItsFilesUpToTheLastWholeTurn(t *testing.T) {
	for _, picture := range []string{"a.gif", "a.png"} {
		t.Run(picture, func(t *testing.T) {
			c := endless(t).start("monsterm run " + crowd + "--record a.rec --events a.jsonl --picture " + picture)
			c.sees("slow now").press(ctrlC).sees("Stopped after turn 2.").exits(130)
			c.hasRecordedTwoTurns()
			c.runs("monsterm run " + crowd + "--turns 2 --events b.jsonl --picture b" + filepath.Ext(picture))
			for _, name := range []string{"a.jsonl", picture} {
				stopped, _ := os.ReadFile(filepath.Join(c.dir, name))
				whole, _ := os.ReadFile(filepath.Join(c.dir, "b"+name[1:]))
				if len(whole) == 0 || string(stopped) != string(whole) {
					t.Errorf("%s is not that of a run of two turns", name)
				}
			}
		})
	}
}

func TestSIGTERMEndsTheEditorAndRestoresTheTerminal(t *testing.T) {
	c := newConsole(t, "edit.sh", `stty raw -echo; printf '\033[?1049hediting'; trap '' TERM; read reply`)
	c.env = append(c.env, "EDITOR=sh edit.sh")
	c.start(classic).sees("Turn 0").press("E").sees("editing")
	c.must(c.cmd.Process.Signal(syscall.SIGTERM))
	c.exits(128 + int(syscall.SIGTERM))
}

func TestAGameThatIsLeftCanBeHadBack(t *testing.T) {
	c := den(t)
	c.env = append(c.env, "XDG_CONFIG_HOME=relative")
	c.start("monsterm play den --seed 1").sees("Turn 0").press("     ").sees("Turn 5")
	c.press("R").sees("Turn 0", "goes back").press("B").sees("Turn 5").press("z").sees("Turn 4")
	c.press("N").sees("Turn 0").press("B").sees("Turn 4", "Seed 1").press("  q").exits(0)
	if !strings.HasPrefix(c.autosave(), filepath.Join(c.dir, ".config")) {
		t.Error("the autosave is", c.autosave())
	}
	c.another().start("monsterm").sees("Continue: den, turn 6").press("O").sees("-turn5.sav", "-turn4.sav")
}

func TestATypoDuringARetryLosesNoKeys(t *testing.T) {
	c := den(t).start("monsterm play den --seed 1").sees("Turn 0").press(up, right, right, down, down, "zzzzz")
	c.press("Z").sees("Turn 1 ").press("z").sees("Turn 0 ")
	c.replace("scripts/wolf.lua", "function think(me) return toward(playr) end")
	c.sees("'playr' is not defined").press("Y").sees("Mend the fault first")
	c.replace("scripts/wolf.lua", "function think(me) if turn > 2 then return toward(me.mem.foe.x) end end")
	c.sees("Reloaded").press("Y").sees(" Error ", "Turn 2 ")
	c.replace("scripts/wolf.lua", "function think(me) end")
	c.lacks(" Error ").press("Y").sees("Turn 5 ").shows(3, 3, "@")
}

func TestEveryKeyCanBeReadInTheBarAndTheHelp(t *testing.T) {
	c := newConsole(t, "stairs.lua", `game.keys = {{"<", "Up"}, {">", "Down"}, {" ", "Rest"}}`)
	c.start(classic+" --game stairs.lua").sees("<'<'=Up>", "<'>'=Down>", "<Space=Rest>").press("q").exits(0)
	c.another().start("monsterm learn").sees("Chapter 1").press(f1).sees("Space            Show it moving again")
}
