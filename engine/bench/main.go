//go:build unix

// Bench runs monsterm, its release and its peers on the same work, checks that they did the same, and prints
// the table of docs/speed.md. A peer that is not installed is left out, and its ratios with it.
// It runs at the top of a full clone.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"regexp"
	"strings"

	"monsterm/engine/internal/base/pool"
)

var (
	python   = flag.String("python", "python3", "a Python that has Mesa, NetworkX and NumPy")
	movingAI = flag.String("data", "../shared/data/movingai", "the folder of the Moving AI maps")
	rounds   = flag.Int("rounds", 3, "how often to take each figure; the best counts")
	only     = flag.String("only", "",
		"do only what matches: chase, meadow, models, diffuse, release, goals, paths, lab, start, reload, play")
)

// project has scripts as users write them.
const project = "engine/bench/testdata/speed"

// parts begin with those that report memory. A process's peak is at least its parent's, and the later parts make the
// parent grow.
var parts = []struct {
	name string
	do   func()
}{
	{"chase", chase}, {"meadow", meadow}, {"models", models}, {"diffuse", diffusion}, {"release", againstRelease},
	{"goals", ownGoals}, {"paths", paths}, {"lab", lab}, {"start", start}, {"reload", reload}, {"play", playing},
}

// The bench starts itself again in one of these roles, so that each of monsterm's figures has a process of its own.
// A role's argument names the script or the map that it runs.
var roles = map[string]func(string){
	"chase":        printing(timeChaseScript),
	"chase in Go":  printing(timeChaseInGo),
	"large chase":  printing(timeLargeChase),
	"chase places": printChasePlaces,
	"meadow":       printing(timeMeadow),
	"model":        printing(timeModel),
	"diffuse":      printing(timeDiffusion),
}

const roleVariable = "MONSTERM_BENCH_ROLE"

// scratch is a folder that lasts as long as the bench.
var scratch string

func main() {
	pool.GrowBallast(1)
	if role := os.Getenv(roleVariable); role != "" {
		roles[role](os.Args[1])
		return
	}
	flag.Parse()
	var err error
	scratch, err = os.MkdirTemp("", "monsterm-bench-")
	must(err)
	defer os.RemoveAll(scratch)
	fmt.Println("| Work | monsterm | Against | Ratio | Target |\n|---|---|---|---|---|")
	for _, part := range parts {
		if regexp.MustCompile(*only).MatchString(part.name) {
			part.do()
		}
	}
}

func printing(measure func(string) result) func(string) {
	return func(argument string) { must(json.NewEncoder(os.Stdout).Encode(measure(argument))) }
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// rateRow compares monsterm's rate with a peer's, if the peer could run.
func rateRow(work string, mine result, peerName string, theirs result, target string) {
	if theirs.Work == 0 {
		row(work, mine.String(), "", "", target)
		return
	}
	row(work, mine.String(), peerName+": "+theirs.String(), formatRatio(mine.rate()/theirs.rate()), target)
}

func formatRatio(ratio float64) string { return fmt.Sprintf("%.2fx", ratio) }

// relativeDifference is how far a is from b, as a share of b.
func relativeDifference(a, b int64) float64 { return math.Abs(float64(a)/float64(b) - 1) }
