//go:build linux && !race

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runCapped runs a shell line with 1 GB of memory, and wants an exit code and some words.
func runCapped(t *testing.T, dir, line string, code int, words string) {
	t.Helper()
	cmd := exec.Command("bash", "-c", "set -o pipefail; ulimit -d 1000000; "+line)
	cmd.Dir = dir
	out, _ := cmd.CombinedOutput()
	crashed := strings.Contains(string(out), "goroutine ")
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(out), words) || crashed {
		t.Errorf("%s ended with %d:\n%.500s", line, cmd.ProcessState.ExitCode(), out)
	}
}

func TestEachLimitRefusesBeforeItAllocates(t *testing.T) {
	dir, run := newProject(t, map[string]string{
		"liar.map":   "2000000000 2000000000\n@",
		"short.map":  "4096 4096\n@",
		"octile.map": "type octile\nheight 99999\nwidth 9\nmap\n.",
		"wide.map":   strings.Repeat(".", 4097),
		"tall.map":   strings.Repeat(".\n", 4097),
		"counts.sok": "999999(999999(9#))|#@$.#",
		"long.lua":   strings.Repeat("-", 256<<10+1),
		"huge.map":   "",
		"deep.lua":   "x = " + strings.Repeat("(", 100_000),
	})
	if err := os.Truncate(filepath.Join(dir, "huge.map"), 2000<<20); err != nil {
		t.Fatal(err)
	}
	run("run classic --turns 0 --save a.sav --record a.rec")
	for line, words := range map[string]string{
		"run liar.map":                           "larger than the limit of 4096",
		"run short.map":                          "the header says that there are 4096 rows",
		"run octile.map":                         "larger than the limit",
		"run wide.map":                           "larger than the limit",
		"run tall.map":                           "larger than the limit",
		"run counts.sok":                         "larger than the limit",
		"run huge.map":                           "limit of 256 MB",
		"run caves --set width=4097":             "4096",
		"run classic --set spawn.bat=1000001":    "1000000",
		"run classic --game long.lua":            "limit of 256 KB",
		"run /dev/zero":                          "limit of 256 MB",
		"run classic --keys @huge.map":           "limit of 256 MB",
		"run hangman --set param.words=huge.map": "limit of 256 MB",
		"sweep classic --seeds 1..99999999999":   "more than 1000000000 runs",
	} {
		runCapped(t, dir, "monsterm "+line, 2, words)
	}
	runCapped(t, dir, "monsterm run classic --game deep.lua", 1, "deep.lua:1:")
	for _, edit := range []string{
		`s/^width .*/width 2000000000/; s/^end .*/end unchecked/`,
		`s/^seen .*//; s/^end .*/seen [0, 2000000000]\nend unchecked/`,
	} {
		runCapped(t, dir, "sed '"+edit+"' a.sav >b.sav; monsterm run b.sav", 2, "is damaged")
	}
}

func TestAFullDiskAndAClosedPipeLoseNothing(t *testing.T) {
	dir, run := newProject(t, map[string]string{"keys": strings.Repeat("wait\n", 500)})
	runCapped(t, dir, "monsterm run classic --save a.sav >/dev/full", 2,
		"could not be written: write /dev/stdout: no space")
	runCapped(t, dir, "monsterm run classic --events /dev/full", 2, "cannot be written: no space")
	runCapped(t, dir, "monsterm run classic --turns 3000 --why 1 --save b.sav --record b.rec | true", 2, "broken pipe")
	runCapped(t, dir, "monsterm play classic --record c.rec <keys | true", 2, "broken pipe")
	runCapped(t, dir, "monsterm run classic --picture /proc/no.png", 2, "cannot be written")
	runCapped(t, dir, "monsterm learn check 1 --dir /proc/no", 2, "cannot be written")
	const sweep = "monsterm sweep classic --turns 1 --seeds 500 --resume"
	runCapped(t, dir, "ulimit -f 8; trap '' XFSZ; "+sweep, 2, "file too large")
	runCapped(t, dir, sweep, 0, "500 runs")
	for _, line := range []string{"run a.sav", "run b.sav", "replay b.rec --check", "replay c.rec --check"} {
		run(line)
	}
}

func TestAStrangersFilesStayInTheirProject(t *testing.T) {
	dir, run := newProject(t, map[string]string{
		"secret.txt": "hunter2", "home/secret.txt": "hunter2", "home/secret.lua": "hunter2(", "scripts/mine.lua": "",
		"pry.lua": "function tick() message(read_lines('secret.txt')[1]) end", "p/maps/m.map": "@",
	})
	run("run p/maps/m.map --game pry.lua --turns 0 --save pry.sav --record pry.rec")
	const sealed = "secret.txt: a game that came inside a save or a recording may read only"
	const edit = "; s/^end .*/end unchecked/' pry.sav >b.sav; " +
		"monsterm run b.sav 2>&1 | sed s/hunter2/LEAK/ | grep -v LEAK"
	for _, line := range []string{
		`s/^project .*/project "home"/`, `s/^project .*/project "."/`,
	} {
		runCapped(t, dir, "sed '"+line+edit, 2, sealed)
	}
	runCapped(t, dir, "monsterm run p/maps/m.map --game pry.lua --record late.rec; "+
		"monsterm replay late.rec --check --dir home", 2, sealed)
	run("run p/maps/m.map --game pry.lua --turns 0 --save own.sav")
	runCapped(t, dir, "monsterm run own.sav --dir home", 2, sealed)
	runCapped(t, dir, "monsterm run own.sav --dir home --game pry.lua --turns 1", 0, "hunter2")
	runCapped(t, dir, `sed 's#path="scripts/[a-z/]*.lua"#path="home/secret.lua"#; `+
		`s/^scripts.*/scripts:\n- path="home\/secret.lua" own=true digest=""/`+edit, 2, "b.sav")
	runCapped(t, dir, `echo wait | monsterm replay pry.rec --save c.sav >/dev/null; monsterm run c.sav`, 2, sealed)
}
