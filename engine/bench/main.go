//go:build unix

// Bench runs monsterm and its peers on the same work, checks that they did the same, and prints
// the table of docs/speed.md. A peer that is not installed is left out, and its ratios with it.
package main

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"monsterm/engine/cli"
	"monsterm/engine/internal/base/pool"
)

var (
	python   = flag.String("python", "python3", "a Python that has Mesa and NumPy")
	movingAI = flag.String("data", "../shared/data/movingai", "the folder of the Moving AI maps")
	only     = flag.String("only", "", "do only what matches: chase, meadow, models, diffuse, paths, lab, start, play")
	rounds   = flag.Int("rounds", 3, "how often to take each figure; the best counts")
)

//go:embed peers
var peers embed.FS

// The bench starts itself again, so that each of monsterm's figures has a process of its own too.
const roleVariable = "MONSTERM_BENCH_ROLE"

var parts = []struct {
	name string
	do   func()
}{
	{"chase", chase}, {"meadow", meadow}, {"models", models}, {"diffuse", diffusion},
	{"paths", paths}, {"lab", lab}, {"start", start}, {"play", playing},
}

func main() {
	role := os.Getenv(roleVariable)
	if role == "monsterm" {
		cli.Main() // which exits
	}
	pool.GrowBallast(1)
	flag.Parse()
	if role != "" {
		must(json.NewEncoder(os.Stdout).Encode(roles[role]()))
		return
	}
	fmt.Println("| Work | monsterm | Against | Ratio | Target |\n|---|---|---|---|---|")
	for _, part := range parts {
		if regexp.MustCompile(*only).MatchString(part.name) {
			part.do()
		}
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func formatRatio(ratio float64) string { return fmt.Sprintf("%.2fx", ratio) }

// relativeDifference is how far a is from b, as a share of b.
func relativeDifference(a, b int64) float64 { return math.Abs(float64(a)/float64(b) - 1) }

// result is what each contestant prints. It times its own turns, without its setting up.
type result struct {
	Seconds float64 `json:"seconds"`
	Work    int64   `json:"work"`  // the decisions that were made
	Proof   int64   `json:"proof"` // a checksum of the end state, or the monsters left, to compare between contestants

	megabytes int64
}

func (r result) rate() float64 { return float64(r.Work) / r.Seconds }

func (r result) String() string {
	return fmt.Sprintf("%.2fM a second, %d MB", r.rate()/1e6, r.megabytes)
}

// contestant is a command line, and what it reads.
type contestant struct {
	name, role string
	words      []string
	input      []byte
}

func ownContestant(role string) contestant {
	c := contestant{name: "monsterm", role: role, words: []string{os.Args[0]}}
	if role != "monsterm" {
		c.words = append(c.words, "-models", *modelsProject)
	}
	return c
}

func peer(name, program, flag, file string, input []byte) contestant {
	source, err := peers.ReadFile("peers/" + file)
	must(err)
	return contestant{name: name, words: []string{program, flag, string(source)}, input: input}
}

func (c contestant) command(cores int) *exec.Cmd {
	cmd := exec.Command(c.words[0], c.words[1:]...)
	cmd.Env = append(os.Environ(), roleVariable+"="+c.role, fmt.Sprint("GOMAXPROCS=", cores))
	cmd.Stdin = bytes.NewReader(c.input)
	return cmd
}

// runRounds runs the contestants in turn, round after round, so that a slow minute of the machine slows them all.
// One that cannot run has the zero result.
func runRounds(rounds int, all ...contestant) []result {
	best := make([]result, len(all))
	for round := range rounds {
		for i, c := range all {
			var r result
			cmd := c.command(1)
			out, err := cmd.Output()
			err = cmp.Or(err, json.Unmarshal(out, &r))
			switch {
			case err != nil && c.role != "":
				log.Fatal(c.role, ": ", err)
			case err != nil && round == 0:
				log.Printf("%s is left out: %v", c.name, err)
			case err == nil && (best[i].Seconds == 0 || r.Seconds < best[i].Seconds):
				best[i] = r
				best[i].megabytes = peakMegabytes(cmd)
			}
		}
	}
	return best
}

func peakMegabytes(cmd *exec.Cmd) int64 {
	return int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 10
}

// fastest times some functions in turn, and returns the best of each, in seconds.
func fastest(repeats int, all ...func()) []float64 {
	best := slices.Repeat([]float64{math.Inf(1)}, len(all))
	for range repeats * *rounds {
		for i, do := range all {
			began := time.Now()
			do()
			best[i] = min(best[i], time.Since(began).Seconds())
		}
	}
	return best
}
