package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// testCase is some commands that share a folder.
type testCase struct {
	name string
	play func(*trial)
}

// outcome is what came of giving one command to both programs.
type outcome struct {
	name        string // the case's, and then the command's
	command     string
	differences []difference
}

// trial is a case being played. After its first error it does nothing more.
type trial struct {
	*programs
	name     string
	dir      string
	outcomes []outcome
	err      error
}

func (p *programs) play(c testCase) ([]outcome, error) {
	dir, err := os.MkdirTemp(p.scratch, "case-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	t := &trial{programs: p, name: c.name, dir: filepath.Join(dir, "work")}
	t.keepError(os.Mkdir(t.dir, 0o777))
	c.play(t)
	return t.outcomes, t.err
}

// keepError notes the trial's first error.
func (t *trial) keepError(err error) {
	if t.err == nil && err != nil {
		t.err = fmt.Errorf("%s: %w", t.name, err)
	}
}

// result is what a program did.
type result struct {
	exit           int
	stdout, stderr string
}

func (t *trial) run(binary string, args ...string) result {
	if t.err != nil {
		return result{}
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(binary, args...)
	cmd.Dir = t.dir
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.Env = append(os.Environ(), "HOME="+t.dir, "XDG_CONFIG_HOME="+t.dir)
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		t.keepError(err)
	}
	return result{exit: cmd.ProcessState.ExitCode(), stdout: stdout.String(), stderr: stderr.String()}
}

// prepare runs the release alone, to make the files that later commands open.
func (t *trial) prepare(args ...string) result {
	r := t.run(t.Old, args...)
	if r.exit != 0 {
		t.keepError(fmt.Errorf("the release failed in %v:\n%s", args, r.stderr))
	}
	return r
}

// compare gives both programs the same command, which must change no file.
func (t *trial) compare(name string, args ...string) {
	t.diff(name, args, t.run(t.Old, args...), t.run(t.New, args...))
}

// diff notes how two results differ. The release must have accepted the command, since two usage errors would
// be equal and prove nothing.
func (t *trial) diff(name string, args []string, old, new result) {
	const exitUsage = 2
	if old.exit == exitUsage || old.stdout == "" && old.exit == 0 {
		t.keepError(fmt.Errorf("the release gave no result for %v:\n%s", args, old.stderr))
	}
	found := differences(old, new)
	if new.exit != old.exit {
		found[0].new += " " + new.stderr
	}
	t.outcomes = append(t.outcomes, outcome{
		name:        t.name + " " + name,
		command:     strings.Join(args, " "),
		differences: found,
	})
}

// copyIn lays a folder's files over those in a folder of the trial.
func (t *trial) copyIn(from, to string) {
	t.keepError(filepath.WalkDir(from, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		contents, err := os.ReadFile(path)
		t.write(filepath.Join(to, strings.TrimPrefix(path, from)), string(contents))
		return err
	}))
}

func (t *trial) write(name, contents string) {
	path := filepath.Join(t.dir, name)
	t.keepError(os.MkdirAll(filepath.Dir(path), 0o777))
	t.keepError(os.WriteFile(path, []byte(contents), 0o666))
}

func (t *trial) read(name string) string {
	contents, err := os.ReadFile(filepath.Join(t.dir, name))
	t.keepError(err)
	return string(contents)
}
