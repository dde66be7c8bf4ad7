//go:build unix

package cli

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

const classic = "monsterm play classic --seed 1"

func TestClassicOnScreen(t *testing.T) {
	c := newConsole(t).start(classic).sees("<F1=Help>")
	c.shows(10, 5, "b #aa5500 on #000000").shows(60, 20, "D #00aa00").shows(40, 10, "@ #aaaaaa")
	for y, words := range map[int]string{21: "Turn 0", 22: "after you", 24: "<F1=Help>"} {
		if !strings.Contains(c.row(y), words) {
			t.Errorf("row %d lacks %q:\n%s", y, words, c.text())
		}
	}
	c.press(right).shows(41, 10, "@").shows(40, 10, ".").shows(11, 6, "b").shows(10, 5, ".")
	c.press("\x1b[5~", "n", "7", " ").sees("Turn 5 ").shows(42, 9, "@")
	c.press(f8).sees("Turn 6 ").press(f2).sees("Turn 0 ").shows(10, 5, "b")
	c.press(ctrlC).exits(0)
}

func TestDialogs(t *testing.T) {
	c := newConsole(t).start(classic).sees("Turn 0")
	c.press(f1).sees("╔", " Help ", "F5 or r").press("x").lacks("╔")
	c.press("?").sees(" Help ").press(esc).lacks("╔")
	c.press(esc).sees(" Menu ", "Step one turn")
	for y := 1; y <= 24; y++ {
		if x := strings.IndexRune(c.row(y), '╔'); x >= 0 {
			c.shows(x+1, y, "╔ #aaaaaa on #0000aa")
		}
	}
	c.press(down, down, down, enter).sees("Turn 1 ").lacks("╔")
	c.press(esc).sees(" Menu ").press(up, enter).exits(0)
}

func TestRunAndPause(t *testing.T) {
	c := newConsole(t).start(classic).sees("Turn 0")
	c.press(f5).sees("Running 8/s", "<F5=Pause>").press("+++++++").sees("Running 1000/s")
	c.until("turn 100", func() bool { return regexp.MustCompile(`Turn \d{3}`).MatchString(c.text()) })
	c.press("r", "-").sees("Paused 500/s").press("q").exits(0)
}

func TestStartScreen(t *testing.T) {
	c := newConsole(t, "maps/mine.map", "+++\ntitle = 'Mine'\n+++\nb....@", "maps/wrong.map", "Q").start("monsterm")
	c.sees(" Maps ", "classic", "caves", " Mine ").sees("..b@") // the preview plays by itself
	c.press(down).sees("unknown symbol").press(enter).sees(" Error ").press("M").sees(" Maps ")
	c.press(down, down).sees("Bat and dragon").press(enter).sees("Turn 0", "<F5=Run>")
	c.press("q").exits(0)
}

func field(symbol string) string {
	row := strings.Repeat(".", 200) + "\n"
	return "#" + row[1:] + strings.Repeat(row, 48) + row[:149] + symbol + row[150:] + strings.Repeat(row, 50)
}

func TestALargeMapScrollsWithThePlayer(t *testing.T) {
	c := newConsole(t, "big.map", field("@")).start("monsterm play big.map").shows(40, 10, "@")
	c.press(strings.Repeat(left, 149), strings.Repeat(up, 48)).sees("Turn 197").shows(1, 1, "#").shows(1, 2, "@")
	c.press("\x1b[1;2C").lacks("@").press(down).sees("@", "Turn 198")
}

func TestALargeMapPansWithoutAPlayer(t *testing.T) {
	c := newConsole(t, "big.map", field("D")).start("monsterm play big.map").sees("Turn 0").lacks("#")
	c.press(right).shows(70, 10, "D")
	c.press(strings.Repeat(left, 4), strings.Repeat(up, 8)).shows(1, 1, "#").sees("Turn 0")
}

func TestResize(t *testing.T) {
	c := newConsole(t).start(classic).sees("Turn 0")
	c.must(pty.Setsize(c.pty, &pty.Winsize{Cols: 20, Rows: 5}))
	c.sees("The window is too").lacks("Turn")
	c.must(pty.Setsize(c.pty, &pty.Winsize{Cols: 50, Rows: 12}))
	c.until("the status on row 9", func() bool { return strings.Contains(c.row(9), "Turn 0") }).sees("@")
}

func TestAnyTerminal(t *testing.T) {
	for env, bat := range map[string]string{
		"TERM=xterm-256color":                "b #af5f00 on #000000",
		"TERM=xterm":                         "b #808000 on #000000",
		"TERM=wezterm":                       "b #aa5500",
		"TERM=vt100":                         "b default on default",
		"TERM=no-such-terminal":              "b #808000",
		"LANG=ja_JP.UTF-8":                   "b #808000",
		"TERM=xterm-256color NO_COLOR=1":     "b default on default",
		"TERM=tmux-256color TERMINFO=/empty": "b #af5f00",
	} {
		t.Run(env, func(t *testing.T) {
			c := newConsole(t)
			c.env = strings.Fields(env)
			c.start(classic).shows(10, 5, bat).press(right).sees("│ Turn 1 │").press("q").exits(0)
		})
	}
}

func TestADumbTerminalGetsLineMode(t *testing.T) {
	c := newConsole(t)
	c.env = []string{"TERM=dumb"}
	c.start(classic).sees("Keys, or help>").press("up up\n").sees("Turn 2").press("\x04").exits(0)
}

func TestATerminalWithoutASize(t *testing.T) {
	c := newConsole(t)
	c.size = pty.Winsize{}
	c.start(classic).shows(60, 20, "D").press("q").exits(0)
}

// termbox's own decoder opens the menu on the first four, and sticks for good on the last.
func TestOddInputIsIgnored(t *testing.T) {
	c := newConsole(t).start(classic).sees("Turn 0")
	c.press("\x1bx", "\x1b[200~", "\x1b[I", "\x1b[99;9u", "\xff", strings.Repeat(up+down, 100)).sees("Turn 200 ")
	c.lacks("╔")
	c.press(ctrlC).exits(0)
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			c := newConsole(t).start(classic).sees("Turn 0")
			c.must(c.cmd.Process.Signal(signal))
			c.exits(128 + int(signal))
		})
	}
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	c := newConsole(t).start("panicking play classic").sees("Turn 0")
	c.write("boom", "")
	c.press(f2).exits(2)
}

func TestCtrlCEndsAnEndlessTurn(t *testing.T) {
	c := newConsole(t, "slow.lua", "function tick() while true do end end")
	c.start(classic + " --game slow.lua --max-steps 999999999999").sees("Turn 0").press(right)
	time.Sleep(100 * time.Millisecond) // if the turn has not begun, Ctrl-C is an ordinary quit
	c.press(ctrlC).until("the end", func() bool { return strings.Contains(c.output(), "\x1b[?1049l") })
}

func TestCtrlZSuspendsUnderAShell(t *testing.T) {
	c := newConsole(t)
	c.env = append(c.env, "PS1=ready>")
	c.start("sh -i").sees("ready>").press(classic, "\n").sees("Turn 0").press(right).sees("Turn 1")
	c.press("\x1a").lacks("Turn 1").sees("Stopped").press("fg\n").sees("Turn 1").press(right).sees("Turn 2")
	c.press("q").lacks("Turn 2").press("exit\n").exits(0)
}

// Only the look for edited files wakes it, and that draws nothing.
func TestWaitingUsesNoCPU(t *testing.T) {
	c := newConsole(t).start(classic).sees("<F1=Help>")
	work := func() string {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", c.cmd.Process.Pid))
		if err != nil {
			t.Skip("this needs Linux's /proc")
		}
		return fmt.Sprint(strings.Fields(string(stat))[13:15], len(c.output()))
	}
	c.until("a second without a tick of CPU time", func() bool {
		before := work()
		time.Sleep(time.Second)
		return before == work()
	})
}

func TestAScriptsErrorPausesInADialog(t *testing.T) {
	const mind = "function think(me)\n  print('thinking', turn)\n  if turn == 3 then return toward(%s) end\nend"
	c := newConsole(t, "scripts/chase.lua", "if 1 <> 2 then end").start(classic).sees(" Error ", "Lua has no '<>'")
	c.write("scripts/chase.lua", fmt.Sprintf(mind, "playr"))
	c.sees("Turn 0").press(f5).sees("chase.lua:3: 'playr' is not defined", "bat #1 at (10,5), turn 3", "again: ")
	c.press(esc).lacks("╔").lacks("Running").sees("Turn 2", "══ Output", "thinking  2")
	c.write("scripts/chase.lua", fmt.Sprintf(mind, "player"))
	c.sees("Reloaded").press("s").sees("Turn 3").lacks("╔").press("q").exits(0)
}

func TestAGameMayTakeTheLetters(t *testing.T) {
	c := newConsole(t, "letters.lua", "function key(k) message('got ' .. k) if k == '!' then win('Done.') end end")
	c.start(classic + " --game letters.lua").sees("Turn 0").press("q").sees("got q").press("ö").sees("got ö")
	c.press("!").sees(" You won ", "Done.").press(enter).sees("Turn 0").lacks("You won")
	c.press(esc).sees(" Menu ").press("q").exits(0)
}

func TestFogDimsWhatIsRememberedAndAKeyLiftsIt(t *testing.T) {
	c := newConsole(t, "hall.map", "+++\ngame = 'rogue'\n+++\n@C"+strings.Repeat(".", 30)+"c")
	c.start("monsterm play hall.map")
	c.sees("HP 20/20", "<p=Pick up>").shows(3, 1, ". #aaaaaa").shows(20, 1, " ")
	c.press(right, "p", strings.Repeat(right, 15)).sees("Turn 17", "Carrying carrot").shows(3, 1, ". #555555")
	c.shows(33, 1, " ")
	c.press("v").shows(33, 1, "c #ffff55").press("m").sees(" Messages ", " 2  player picks up carrot")
}
