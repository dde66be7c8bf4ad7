package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/alecthomas/kong"

	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
)

// limitFlags raise the budgets of scripts, and say how those are run.
type limitFlags struct {
	MaxSteps int64 `group:"limits" default:"${steps}" placeholder:"N" help:"Steps in one call (${default})."`
	MaxAlloc int64 `group:"limits" default:"${alloc}" placeholder:"MB" help:"Memory used in one call (${default})."`
	MaxMem   int64 `group:"limits" default:"${mem}" placeholder:"MB" help:"The size of one mem table (${default})."`

	Interpret bool `group:"limits" help:"Do not compile the scripts. They do the same, more slowly."`
}

// limitDefaults are the defaults that the tags of limitFlags and historyFlag refer to.
func limitDefaults() kong.Vars {
	usual := script.Limits{}.OrDefault()
	return kong.Vars{
		"history": strconv.Itoa(session.DefaultHistory >> 20),
		"steps":   strconv.FormatInt(usual.Steps, 10),
		"alloc":   strconv.FormatInt(usual.Alloc>>20, 10),
		"mem":     strconv.FormatInt(usual.Mem>>20, 10),
	}
}

// Validate is called by kong.
func (f limitFlags) Validate() error {
	const mostMegabytes = 1 << 20
	if f.MaxSteps < 1 || min(f.MaxAlloc, f.MaxMem) < 1 || max(f.MaxAlloc, f.MaxMem) > mostMegabytes {
		return errors.New("--max-steps must be 1 or more, and --max-alloc and --max-mem from 1 to 1048576")
	}
	return nil
}

func (f limitFlags) limits() script.Limits {
	return script.Limits{Steps: f.MaxSteps, Alloc: f.MaxAlloc << 20, Mem: f.MaxMem << 20, Interpret: f.Interpret}
}

// mapFlags are shared by the commands that play a map.
type mapFlags struct {
	Level *count   `placeholder:"N" help:"If FILE is a collection of levels: which one, from 1."`
	Dir   string   `completion-predictor:"file" placeholder:"DIR" help:"@map_dir"`
	Game  string   `completion-predictor:"game" placeholder:"NAME|FILE.lua" help:"@map_game"`
	Set   []string `placeholder:"KEY=VALUE" sep:"none" help:"@map_set"`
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
	o := session.Options{File: file, Dir: f.Dir, Game: f.Game, Set: f.Set, Limits: f.limits(), Embedded: p.embedded}
	if f.Level != nil {
		o.Level = int(*f.Level)
	}
	return o
}

// inputFlags say how far a map is played before it is shown.
type inputFlags struct {
	Case   count   `placeholder:"N" help:"If FILE is a file of tests: which one, from 1."`
	Keys   *string `placeholder:"\"KEY ...\"|@FILE" help:"@input_keys"`
	Turns  *count  `placeholder:"N" help:"After the keys, wait until this run has played N turns."`
	Reveal bool    `help:"Show the whole map, and not only what the player sees."`
	Record string  `completion-predictor:"file" placeholder:"FILE.rec" help:"@input_record"`
	historyFlag
}

// historyFlag bounds undo.
type historyFlag struct {
	MaxHistory count `default:"${history}" placeholder:"MB" help:"The memory that undo may take (${default})."`
}

func (f historyFlag) history() int64 { return max(1, int64(f.MaxHistory)<<20) }

// keysAndTurns returns the keys to press, and the turn to wait for after them. That turn is otherwise if neither --keys
// nor --turns is given.
func (f inputFlags) keysAndTurns(otherwise int) (keys session.Keys, turns int, err error) {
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

// orDefault returns the seed that was given, or else otherwise.
// It warns if file is a save, which has a seed of its own.
func (s *seed) orDefault(otherwise uint64, file string) uint64 {
	if s == nil {
		return otherwise
	}
	if save.IsSave(file) {
		printToStderr("warning: a save has its own seed, so --seed does nothing here.")
	}
	return uint64(*s)
}

// seed is always decimal, where kong would read 010 as octal.
type seed uint64

func (s *seed) UnmarshalText(digits []byte) error {
	n, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil {
		return fmt.Errorf("a seed is a whole number from 0 up, not %q", digits)
	}
	*s = seed(n)
	return nil
}

// count is a flag's number of things, in decimal.
type count int

func (c *count) UnmarshalText(digits []byte) error {
	n, err := strconv.ParseUint(string(digits), 10, 31)
	if err != nil {
		return fmt.Errorf("it takes a whole number from 0 to 2147483647, not %q", digits)
	}
	*c = count(n)
	return nil
}
