//go:build unix

package main

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"time"

	"monsterm/engine/internal/session"
)

//go:embed peers
var peers embed.FS

// result is what each contestant prints. It times its own turns, without its setting up.
type result struct {
	Seconds float64 `json:"seconds"`
	Work    int64   `json:"work"`  // the decisions that were made
	Proof   int64   `json:"proof"` // a checksum or a measure of the end state, to compare between contestants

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

func ownContestant(role, argument string) contestant {
	return contestant{name: role + " " + argument, role: role, words: []string{os.Args[0], argument}}
}

func peer(name, program, flag, file string, input []byte) contestant {
	source, err := peers.ReadFile("peers/" + file)
	must(err)
	return contestant{name: name, words: []string{program, flag, string(source)}, input: input}
}

func (c contestant) command(cores int) *exec.Cmd {
	cmd := exec.Command(c.words[0], c.words[1:]...)
	cmd.Env = append(os.Environ(), roleVariable+"="+c.role, fmt.Sprint("GOMAXPROCS=", cores))
	if c.input != nil {
		cmd.Stdin = bytes.NewReader(c.input)
	}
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
				log.Fatal(c.name, ": ", err)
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

// begin loads a map, and starts it on seed 1.
func begin(o session.Options) *session.Run {
	setup, err := session.Load(o)
	must(err)
	run, err := setup.Start(1)
	must(err)
	return run
}

// timeTurns plays so many turns, and returns the seconds that they took.
func timeTurns(run *session.Run, turns int) float64 {
	began := time.Now()
	must(run.Follow(nil, turns, nil))
	return time.Since(began).Seconds()
}
