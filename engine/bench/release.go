//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"monsterm/engine/internal/release"
)

// programs builds the release and this tree, when a part first needs them.
var programs = sync.OnceValue(func() release.Programs {
	both, err := release.Build(scratch)
	must(err)
	return both
})

// output runs a program in the benchmark's project, and returns what it printed.
func output(cores int, words ...string) []byte {
	cmd := contestant{words: words}.command(cores)
	cmd.Dir = project
	out, err := cmd.Output()
	if err != nil {
		log.Fatal(words, ": ", err)
	}
	return out
}

// timeBoth times a whole command on one core, in this tree and in the release. Both must print the same.
func timeBoth(repeats int, args ...string) (now, released float64) {
	both := programs() // It may build them, so it comes before the timing.
	var printedNow, printedThen []byte
	seconds := fastest(repeats,
		func() { printedNow = output(1, slices.Concat([]string{both.New}, args)...) },
		func() { printedThen = output(1, slices.Concat([]string{both.Old}, args)...) })
	if !bytes.Equal(printedNow, printedThen) {
		log.Fatalf("%q prints something else than in the release", args)
	}
	return seconds[0], seconds[1]
}

func againstRelease() {
	run := func(line string) []string { return strings.Fields("run --seed 1 " + line) }
	runs := filepath.Join(scratch, "runs.csv")
	commands := []struct {
		name string
		args []string
	}{
		{"CHASE as `mem`, 20 turns", run("chase --turns 20 --set race.z.ai=mem")},
		{"CHASE as `best`, 20 turns", run("chase --turns 20 --set race.z.ai=best")},
		{"Schelling in a game's `tick`, 30 turns", run("schelling --turns 30 --set param.similar=0.8")},
		{
			"Boltzmann in a game's `tick`, 30 turns",
			run("boltzmann --turns 30 --set width=100 --set height=100 --set spawn.trader=10000"),
		},
		{"`sky`, 1,000 turns", run("sky --turns 1000")},
		{"`sweep warren`, 200 runs", append(strings.Fields("sweep warren --seeds 200 --force --out"), runs)},
		{"`arena \"5 jackal vs kobold\"`, 1,000 duels", []string{"arena", "5 jackal vs kobold", "--runs", "1000"}},
	}
	product := 1.0
	for _, c := range commands {
		now, released := timeBoth(1, c.args...)
		product *= released / now
		row(c.name, fmt.Sprintf("%.2f s", now), fmt.Sprintf("the release: %.2f s", released),
			formatRatio(released/now), "2x")
	}
	row("the geometric mean of these", "", "the release",
		formatRatio(math.Pow(product, 1/float64(len(commands)))), "4x")
}

func delayRow(work string, now, released float64) {
	row(work, fmt.Sprintf("%.1f ms", 1e3*now), fmt.Sprintf("the release: %.1f ms", 1e3*released),
		formatRatio(now/released)+" as long", "at most 1.1x")
}

func start() {
	args := []string{"run", "classic", "--seed", "1", "--turns", "0"}
	now, released := timeBoth(30, args...)
	delayRow("`run classic --turns 0`", now, released)

	importing := contestant{words: []string{*python, "-c", "import mesa"}}
	if err := importing.command(1).Run(); err != nil {
		log.Print("Mesa's start is left out: ", err)
		return
	}
	mesa := fastest(2, func() { must(importing.command(2).Run()) })[0]
	row("the same", "", fmt.Sprintf("`import mesa`: %.0f ms", 1e3*mesa), fmt.Sprintf("1/%.0f", mesa/now), "under 1/30")
}

func reload() {
	dir := filepath.Join(scratch, "edited")
	output(1, programs().Old, "new", dir)
	now, released := math.Inf(1), math.Inf(1)
	for range *rounds {
		now = min(now, timeReloads(programs().New, dir))
		released = min(released, timeReloads(programs().Old, dir))
	}
	delayRow("a live reload, and the turn after it", now, released)
}

// timeReloads plays a new project in line mode, and edits its script before every key. It returns the seconds from
// a key to the news of the reload.
func timeReloads(program, dir string) float64 {
	const edits = 200
	script := filepath.Join(dir, "scripts", "wolf.lua")
	source, err := os.ReadFile(script)
	must(err)
	words := []string{program, "play", "den", "--line", "--seed", "1", "--dir", dir, "--set", "race.player.hp=10000"}
	cmd := contestant{words: words}.command(1)
	keys, err := cmd.StdinPipe()
	must(err)
	printed, err := cmd.StdoutPipe()
	must(err)
	must(cmd.Start())
	lines := bufio.NewScanner(printed)
	awaitLine(lines, "Turn 0")

	var taken time.Duration
	for i := range edits {
		comment := "-- " + strings.Repeat("x", 1+i%2) // Each edit changes the file's size, however coarse its clock is.
		must(os.WriteFile(script, fmt.Appendln(slices.Clip(source), comment), 0o666))
		began := time.Now()
		_, err := io.WriteString(keys, "wait\n")
		must(err)
		awaitLine(lines, "Reloaded")
		taken += time.Since(began)
	}
	must(keys.Close())
	must(cmd.Wait())
	must(os.WriteFile(script, source, 0o666))
	return taken.Seconds() / edits
}

func awaitLine(lines *bufio.Scanner, part string) {
	for lines.Scan() {
		if strings.Contains(lines.Text(), part) {
			return
		}
	}
	log.Fatalf("the game ended, and had not printed %q", part)
}
