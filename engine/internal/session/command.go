package session

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/store/save"
)

// keyTrail is the keys that a run's game has taken, as a linked list from the last backward.
// It never changes, so each step can keep its own.
type keyTrail struct {
	before *keyTrail
	repeat
	idle bool // these are waits that each passed a turn: --turns stands for them
}

// with returns the trail with one more key.
func (t keyTrail) with(key engine.Key, passedTurn bool) keyTrail {
	idle := passedTurn && key == engine.KeyWait
	if t.times == 0 || t.key == key && t.idle == idle {
		return keyTrail{t.before, repeat{key, t.times + 1}, idle}
	}
	before := t
	return keyTrail{&before, repeat{key, 1}, idle}
}

// flags make run or play follow the trail, which is so many turns long.
func (t keyTrail) flags(turns int) (flags []string) {
	var keys Keys
	for at := &t; at != nil; at = at.before {
		if at != &t || !t.idle {
			keys = keys.with(at.key, at.times)
		}
	}
	slices.Reverse(keys)
	if len(keys) > 0 {
		flags = append(flags, "--keys", keys.String())
	}
	if t.idle {
		flags = append(flags, "--turns", strconv.Itoa(turns))
	}
	return flags
}

// Opening is the command that shows the run on screen as it is now.
func (r *Run) Opening() string {
	return r.Command("play", r.World.Seed(), r.latest.keys.flags(r.played())...)
}

// withCommand adds to an error the command that repeats it.
func (r *Run) withCommand(err error, flags ...string) error {
	e := *fault.Of(err)
	e.Notes = append(slices.Clip(e.Notes), "again: "+r.Command("run", r.World.Seed(), flags...))
	return &e
}

// Command is the command line that does verb with these options and that seed.
func (o Options) Command(verb string, seed uint64, flags ...string) string {
	words := []string{"monsterm", verb, o.File}
	if o.isArena() {
		words = []string{"monsterm", "arena", o.Duel.String(), "--watch"}
		flags = nil
	}
	words = append(words, o.flags()...)
	if !save.IsSave(o.File) {
		words = append(words, "--seed", strconv.FormatUint(seed, 10))
	}
	return shell.Line(append(words, flags...)...)
}

// LabCommand is the command line that plays these options on many seeds: a sweep, or for a duel the arena.
func (o Options) LabCommand(flags ...string) string {
	words := []string{"monsterm", "sweep", o.File}
	if o.isArena() {
		words = []string{"monsterm", "arena", o.Duel.String()}
	}
	return shell.Line(slices.Concat(words, o.flags(), flags)...)
}

func (o Options) isArena() bool { return o.Duel != nil && !content.IsTest(o.File) }

// flags are those that give these options.
func (o Options) flags() (words []string) {
	add := func(flag, value string) {
		if value != "" {
			words = append(words, flag, value)
		}
	}
	if o.isArena() {
		add("--race", o.Duel.Race)
		if o.File != mapfile.DuelMap {
			add("--map", o.File)
		}
	}
	if o.Case != 0 {
		add("--case", strconv.Itoa(o.Case))
	}
	if o.Level != 0 {
		add("--level", strconv.Itoa(o.Level))
	}
	if strings.HasSuffix(o.Dir, `\`) {
		o.Dir = filepath.Clean(o.Dir) // on Windows a last backslash is hard to quote, and a folder does not need it
	}
	add("--dir", o.Dir)
	add("--game", o.Game)
	for _, setting := range o.Set {
		add("--set", setting)
	}
	limits, usual := o.Limits.OrDefault(), script.Limits{}.OrDefault()
	addLimit := func(flag string, value, usual int64) {
		if value != usual {
			add(flag, strconv.FormatInt(value, 10))
		}
	}
	addLimit("--max-steps", limits.Steps, usual.Steps)
	addLimit("--max-alloc", limits.Alloc>>20, usual.Alloc>>20)
	addLimit("--max-mem", limits.Mem>>20, usual.Mem>>20)
	if limits.Interpret {
		words = append(words, "--interpret")
	}
	return words
}
