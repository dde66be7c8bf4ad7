//go:build unix

package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

// lab times the commands that use every core. Their setting up is the time that they take with the fewest turns.
func lab() {
	program := programs().New
	for _, c := range []struct {
		name               string
		turns, fewestTurns string
		args               []string
	}{
		{
			name: "`sweep warren`, 200 runs of 100 turns", turns: "100", fewestTurns: "0",
			args: []string{"sweep", "warren", "--seeds", "200", "--force"},
		},
		{
			name: "`arena`, 1,000 duels", turns: "200", fewestTurns: "1",
			args: []string{"arena", "3 jackal vs kobold", "--runs", "1000"},
		},
	} {
		with := func(cores int, turns, out string) func() {
			words := slices.Concat([]string{program}, c.args, []string{"--turns", turns})
			if c.args[0] == "sweep" {
				words = append(words, "--out", filepath.Join(scratch, out))
			}
			return func() { output(cores, words...) }
		}
		apart := func() { // they share nothing, so this is the most that the machine's second core gives
			var both sync.WaitGroup
			both.Go(with(1, c.turns, "a.csv"))
			both.Go(with(1, c.turns, "b.csv"))
			both.Wait()
		}
		seconds := fastest(1,
			with(1, c.turns, "a.csv"), with(2, c.turns, "a.csv"), apart, with(1, c.fewestTurns, "a.csv"))
		oneCore, twoCores, twoProcesses, setUp := seconds[0], seconds[1], seconds[2], seconds[3]
		row(c.name, fmt.Sprintf("%.2f s on two cores", twoCores),
			fmt.Sprintf("%.2f s on one", oneCore), formatRatio(oneCore/twoCores), "1.7x")
		row("the same in each of two processes at once", fmt.Sprintf("%.2f s", twoProcesses),
			"one after the other", formatRatio(2*oneCore/twoProcesses), "")
		row("its setting up", fmt.Sprintf("%.2f s", setUp),
			"the whole", fmt.Sprintf("%.1f%%", 100*setUp/oneCore), "under 10%")
	}
}

// stopwatch is a screen that presses a key as soon as it has a frame, and so times all but the terminal's Flush.
type stopwatch struct {
	keys  int
	began time.Time
}

func (s *stopwatch) Size() (int, int)       { return 80, 24 }
func (s *stopwatch) Show(*screen.Frame)     {}
func (s *stopwatch) Behind() bool           { return false }
func (s *stopwatch) Stopping() bool         { return false }
func (s *stopwatch) Edit(fault.Place) error { return nil }

func (s *stopwatch) Read(time.Time) screen.Event {
	s.keys++
	if s.keys == 1 {
		s.began = time.Now()
	}
	return screen.Event{Key: string(engine.KeyWait), End: s.keys > chaseTurns}
}

func playing() {
	o := chaseOptions("helper", "width=400", "height=400", "spawn.z=10000")
	onScreen, headless := math.Inf(1), math.Inf(1)
	for range 2 * *rounds {
		application, err := app.New(app.Options{Options: o, Seed: 1, History: session.DefaultHistory})
		must(err)
		display := &stopwatch{}
		must(application.Loop(display).Failure)
		onScreen = min(onScreen, time.Since(display.began).Seconds())
		headless = min(headless, timeTurns(begin(o), chaseTurns))
	}
	row("`play`, 10,000 monsters with undo, key to frame",
		fmt.Sprintf("%.1f ms and a Flush", 1e3*onScreen/chaseTurns),
		fmt.Sprintf("the headless turn: %.1f ms", 1e3*headless/chaseTurns),
		formatRatio(onScreen/headless), "at most 2x")
}
