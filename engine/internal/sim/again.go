package sim

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/script"
)

// trail is the keys that a run's game has taken.
type trail struct {
	keys  Keys
	waits int // after keys, each of which passed a turn: --turns stands for them
}

func (t *trail) add(key engine.Key, passedTurn bool) {
	if key == engine.KeyWait && passedTurn {
		t.waits++
		return
	}
	t.keys, t.waits = t.keys.with(engine.KeyWait, t.waits).with(key, 1), 0
}

// with returns the trail with one more key.
func (t trail) with(key engine.Key) trail {
	t.keys = slices.Clone(t.keys)
	t.add(key, true)
	return t
}

// flags make run or play follow the trail, which ends in that turn.
func (t trail) flags(turn int) (flags []string) {
	if len(t.keys) > 0 {
		flags = append(flags, "--keys", t.keys.String())
	}
	if t.waits > 0 {
		flags = append(flags, "--turns", strconv.Itoa(turn))
	}
	return flags
}

// Opening is the command that shows the run on screen as it is now.
func (r *Run) Opening() string {
	return r.Command("play", r.World.Seed(), r.trail.flags(r.World.Turn())...)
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
	add := func(flag, value string) {
		if value != "" {
			words = append(words, flag, value)
		}
	}
	if o.Case != 0 {
		add("--case", strconv.Itoa(o.Case))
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
	add("--seed", strconv.FormatUint(seed, 10))
	return ShellLine(append(words, flags...)...)
}

var (
	plainWord = regexp.MustCompile(`^[\w./:=+,-]+$`)
	// Double quotes are the ones that Windows has too, but a Unix shell looks inside them for these.
	liveInDoubleQuotes = regexp.MustCompile("[\"$`!]|\\\\(\\\\|$)")
)

// ShellLine joins words, quoted so that a shell reads them back.
func ShellLine(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case plainWord.MatchString(word):
			quoted[i] = word
		case liveInDoubleQuotes.MatchString(word):
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		default:
			quoted[i] = `"` + word + `"`
		}
	}
	return strings.Join(quoted, " ")
}
