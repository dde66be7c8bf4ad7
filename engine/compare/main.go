// Compare checks that this tree gives the same results as the release. It builds the released commit from the
// repository's history, runs both programs on the same cases, and opens the release's stored files with this one.
// It is for developers, and is not built into monsterm.
//
//	go run ./engine/compare
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"

	"monsterm/engine/internal/base/pool"
)

// released is the commit that version 1 of every format comes from.
const released = "87a6566"

func main() {
	speed := flag.String("speed", "../shared/cases/speed", "the project with the benchmark's scripts")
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
	both, err := buildBoth(scratch)
	if err != nil {
		return err
	}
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
	old, new string // the paths of the binaries
	source   string // the released tree
	scratch  string
}

func buildBoth(scratch string) (*programs, error) {
	p := &programs{
		old:     filepath.Join(scratch, "old.exe"),
		new:     filepath.Join(scratch, "new.exe"),
		source:  filepath.Join(scratch, "source"),
		scratch: scratch,
	}
	archive, err := exec.Command("git", "archive", "--format=zip", released).Output()
	if err != nil {
		return nil, fmt.Errorf("commit %s cannot be read (%w); run this at the top of a full clone", released, err)
	}
	tree, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(p.source, tree); err != nil {
		return nil, err
	}
	return p, errors.Join(build(p.source, p.old), build(".", p.new))
}

func build(dir, binary string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", binary, ".")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", dir, err, out)
	}
	return nil
}
