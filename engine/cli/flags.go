package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/alecthomas/kong"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
)

// limitFlags raise the budgets of scripts.
type limitFlags struct {
	MaxSteps int64 `group:"Limits of scripts" default:"${steps}" placeholder:"N" help:"Steps in one call (${default})."`
	MaxAlloc int64 `group:"Limits of scripts" default:"${alloc}" placeholder:"MB" help:"Memory used in one call (${default})."`
	MaxMem   int64 `group:"Limits of scripts" default:"${mem}" placeholder:"MB" help:"The size of one mem table (${default})."`
}

var limitDefaults = func() kong.Vars {
	usual := script.Limits{}.OrDefault()
	return kong.Vars{
		"history": strconv.Itoa(session.DefaultHistory >> 20),
		"steps":   strconv.FormatInt(usual.Steps, 10), "alloc": strconv.FormatInt(usual.Alloc>>20, 10), "mem": strconv.FormatInt(usual.Mem>>20, 10),
	}
}()

// Validate is called by kong.
func (f limitFlags) Validate() error {
	const mostMegabytes = 1 << 20
	if f.MaxSteps < 1 || min(f.MaxAlloc, f.MaxMem) < 1 || max(f.MaxAlloc, f.MaxMem) > mostMegabytes {
		return errors.New("--max-steps must be 1 or more, and --max-alloc and --max-mem from 1 to 1048576")
	}
	return nil
}

func (f limitFlags) limits() script.Limits {
	return script.Limits{Steps: f.MaxSteps, Alloc: f.MaxAlloc << 20, Mem: f.MaxMem << 20}
}

// mapFlags are shared by the commands that play a map.
type mapFlags struct {
	Level *count   `placeholder:"N" help:"If FILE is a collection of levels: which one, from 1."`
	Dir   string   `completion-predictor:"file" placeholder:"DIR" help:"The project. By default it is the map file's, or else the current folder."`
	Game  string   `completion-predictor:"game" placeholder:"NAME|FILE.lua" help:"Play by these rules, in place of the map's own."`
	Set   []string `placeholder:"KEY=VALUE" sep:"none" help:"Change a setting of the map, such as race.bat.speed=200, spawn.bat=5, param.every=3 or moves=4."`
	limitFlags
}

// Validate is called by kong.
func (f mapFlags) Validate() error {
	if f.Level != nil && *f.Level == 0 {
		return errors.New("--level counts from 1")
	}
	return f.limitFlags.Validate()
}

func (f mapFlags) options(p program, file string) session.Options {
	return session.Options{File: file, Level: int(*cmp.Or(f.Level, new(count))), Dir: f.Dir, Game: f.Game, Set: f.Set, Limits: f.limits(), Embedded: p.embedded}
}

// courseFlags say how far a map is played before it is shown.
type courseFlags struct {
	Case   count   `placeholder:"N" help:"If FILE is a file of tests: which one, from 1."`
	Keys   *string `placeholder:"\"KEY ...\"|@FILE" help:"Keys to press first: up, down, left, right, upleft and its fellows, wait, undo, redo, or one character. right*5 is five rights."`
	Turns  *count  `placeholder:"N" help:"After the keys, wait until this run has played N turns."`
	Reveal bool    `help:"Show the whole map, and not only what the player sees."`
	Record string  `completion-predictor:"file" placeholder:"FILE.rec" help:"Write a recording, which replays on any machine."`
	historyFlag
}

// historyFlag bounds undo.
type historyFlag struct {
	MaxHistory count `default:"${history}" placeholder:"MB" help:"The memory that undo may take (${default})."`
}

func (f historyFlag) history() int64 { return max(1, int64(f.MaxHistory)<<20) }

// course is the keys to press, and the turn to wait for after them. otherwise is that turn if there are no keys either.
func (f courseFlags) course(otherwise int) (keys session.Keys, turns int, err error) {
	if f.Keys != nil {
		keys, err = session.ReadKeys(disk, *f.Keys)
	} else {
		turns = otherwise
	}
	if f.Turns != nil {
		turns = int(*f.Turns)
	}
	return keys, turns, err
}

func printToStderr(line string) { fmt.Fprintln(os.Stderr, text.Safe(line)) }

// or is the seed that was given, which a save does not need, or else another.
func (s *seed) or(otherwise uint64, file string) uint64 {
	if s == nil {
		return otherwise
	} else if save.IsSave(file) {
		printToStderr("warning: a save has its own seed, so --seed does nothing here.")
	}
	return uint64(*s)
}

// seed is always decimal, where kong would read 010 as octal.
type seed uint64

func (s *seed) UnmarshalText(digits []byte) error {
	n, err := strconv.ParseUint(string(digits), 10, 64)
	if *s = seed(n); err != nil {
		return fmt.Errorf("a seed is a whole number from 0 up, not %q", digits)
	}
	return nil
}

// count is a flag's number of things, in decimal.
type count int

func (c *count) UnmarshalText(digits []byte) error {
	n, err := strconv.ParseUint(string(digits), 10, 31)
	if *c = count(n); err != nil {
		return fmt.Errorf("it takes a whole number from 0 to 2147483647, not %q", digits)
	}
	return nil
}

// warn tells of what is odd about a setup, if there is one.
func warn(setup *session.Setup) {
	if setup != nil {
		for _, warning := range setup.AllWarnings() {
			printToStderr("warning: " + warning)
		}
	}
}
