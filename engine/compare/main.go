// Compare checks that this tree gives the same results as the release. It builds the released commit from the
// repository's history, runs both programs on the same cases, and opens the release's stored files with this one.
// It is for developers, and is not built into monsterm.
//
//	go run ./engine/compare
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"

	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/release"
)

func main() {
	speed := flag.String("speed", "engine/bench/testdata/speed", "the project with the benchmark's scripts")
	match := flag.String("match", "", "compare only the cases whose names match this pattern")
	flag.Parse()
	if err := compareAll(*speed, *match); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func compareAll(speed, match string) error {
	wanted, err := regexp.Compile(match)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "monsterm-compare-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	built, err := release.Build(scratch)
	if err != nil {
		return err
	}
	both := &programs{built, scratch}
	cases, err := both.cases(speed)
	if err != nil {
		return err
	}
	tally := newTally(corrections)
	worker := func() func(int) ([]outcome, error) {
		return func(i int) ([]outcome, error) {
			if !wanted.MatchString(cases[i].name) {
				return nil, nil
			}
			return both.play(cases[i])
		}
	}
	err = pool.Run(context.Background(), runtime.GOMAXPROCS(0), len(cases), worker, func(_ int, all []outcome) error {
		for _, o := range all {
			tally.add(o, os.Stdout)
		}
		return nil
	})
	return errors.Join(err, tally.conclude(os.Stdout, match == ""))
}

// programs are the two that are compared.
type programs struct {
	release.Programs
	scratch string
}
