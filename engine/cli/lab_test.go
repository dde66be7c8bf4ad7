//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func (c *console) file(name string) string {
	contents, _ := os.ReadFile(filepath.Join(c.dir, name))
	return string(contents)
}

func TestAKilledAndAnInterruptedSweepResumeToTheSameRows(t *testing.T) {
	const sweep = "monsterm sweep ring --seeds 1..4000 --turns 3 --jobs 1 --out "
	c := newConsole(t)
	cmd := exec.Command("sh", "-c", "exec "+sweep+"cut.csv")
	cmd.Dir = c.dir
	c.must(cmd.Start())
	c.until("some rows", func() bool { return len(c.file("cut.csv")) > 1000 })
	cmd.Process.Kill()
	cmd.Wait()
	c.start(sweep + "cut.csv --resume").sees("%").press(ctrlC).sees("--resume goes on").exits(130)
	if c.runs(sweep+"cut.csv --resume") != c.runs(sweep+"whole.csv") || c.file("cut.csv") != c.file("whole.csv") {
		t.Error("the sweeps differ")
	}
}

func TestShardsUnderGNUParallel(t *testing.T) {
	version, _ := exec.Command("parallel", "--version").Output()
	if !strings.Contains(string(version), "GNU parallel") {
		t.Skip("GNU parallel is not installed")
	}
	const sweep = "monsterm sweep ring --seeds 1..25 --turns 20 --vary race.jackal.hp=2,6"
	c := newConsole(t)
	c.runs("parallel " + sweep + " --shard {}/3 ::: 1 2 3")
	c.runs(sweep)
	merged := c.runs("monsterm report runs-1-of-3.csv runs-2-of-3.csv runs-3-of-3.csv")
	if merged != c.runs("monsterm report runs.csv") {
		t.Error("the shards' report differs:\n", merged)
	}
}

func TestWatchingADuelWithTheGraph(t *testing.T) {
	c := newConsole(t).start("monsterm arena wolf vs wolf --watch --seed 2").sees("wolf vs wolf", "Running")
	c.press("G++++").sees("Victory for wolf")
	c.press(esc).lacks("╔").sees("══ Populations", "w wolf 0", "w wolf 1").press("zi").sees("team wolf")
	c.press("Sduel", enter).sees("Saved").press("q").exits(0)
	if out := c.runs("monsterm run duel.sav"); !strings.Contains(out, "Victory") {
		t.Error(out)
	}
}

// With param.spin the mind never returns, and the budget is too large to stop it.
func TestCtrlCStopsTheLabInTheMiddleOfATurn(t *testing.T) {
	const flags = " --max-steps 1000000000000000 --jobs 1 --set race.jackal.ai=spin" +
		" --vary race.jackal.param.spin=false,true"
	const mind = "function think(me) while me.param.spin do end end"
	c := newConsole(t)
	c.must(os.Mkdir(filepath.Join(c.dir, "scripts"), 0o777))
	c.must(os.WriteFile(filepath.Join(c.dir, "scripts", "spin.lua"), []byte(mind), 0o666))
	c.start("monsterm sweep ring --seeds 1" + flags).sees("%").press(ctrlC).sees("has 1 of 2 runs").exits(130)
	if rows := c.file("runs.csv"); strings.Count(rows, "\n") != 2 {
		t.Error(rows)
	}
	c.start("monsterm arena jackal vs bat --runs 1" + flags).sees("%")
	c.press(ctrlC).sees("spin=false", "Stopped").exits(130)
}
