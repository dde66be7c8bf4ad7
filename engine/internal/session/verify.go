package session

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/store/save"
)

// Verdict is what Verify found.
type Verdict struct {
	Turns      int    // that were the same
	Difference string // the first, or ""
	Error      error  // the script's error that ended the recording, which came again
}

// Verify plays a recording again, with the minds deciding, and compares each step.
// With o.Dir they are that project's minds.
func Verify(o Options) (Verdict, error) {
	p, err := readReplay(o)
	if err != nil {
		return Verdict{}, err
	}
	p.onDisk = o.Dir != ""
	r := &Run{}
	for n, step := range p.Steps {
		if n == 0 {
			err = p.begin(r)
		} else {
			err = r.play(n, false)
		}
		if unusable := step.Error == "" && !fault.InScripts(err); unusable || r.World == nil {
			return Verdict{}, err
		}
		if difference := p.compare(r, step, err); difference != "" {
			return Verdict{
				Turns:      max(0, step.Turn-1-p.Start.Turn),
				Difference: fmt.Sprintf("turn %d differs: %s%s", step.Turn, difference, p.versionNote()),
			}, nil
		}
		if err != nil {
			break
		}
	}
	return Verdict{Turns: r.played(), Error: err}, nil
}

// compare says how the step that has just been played, perhaps with an error, differs from the recorded one.
func (p *replay) compare(r *Run, step save.Step, err error) string {
	switch {
	case err != nil && step.Error == "":
		return "a script now fails\n" + err.Error()
	case err == nil && step.Error != "":
		return "a script no longer fails with: " + step.Error
	}
	then, now := step.Actions, r.actions.taken
	for i := range max(len(then), len(now)) {
		if i >= min(len(then), len(now)) || then[i] != now[i] {
			const form = "the recording has %s, and now it is %s"
			return fmt.Sprintf(form, describeAction(r.World, then, i), describeAction(r.World, now, i))
		}
	}
	if hash := text.Hash(r.World.Hash()); err == nil && p.HashVersion == engine.HashVersion && hash != step.Hash {
		return fmt.Sprintf("the actions are the same, but the hash is %s, and the recording has %s", hash, step.Hash)
	}
	return ""
}

// describeAction puts one of a step's actions in words.
func describeAction(w *engine.World, entries []string, i int) string {
	if i >= len(entries) {
		return "nothing more"
	}
	id, a, _ := parseAction(entries[i])
	who := fmt.Sprintf("#%d", id)
	if m := w.Monster(id); m != nil {
		who = m.String()
	}
	return who + " " + why.Describe(w, a)
}

// versionNote explains a difference that may come of a change in the rules.
func (p *replay) versionNote() string {
	if p.RulesVersion == engine.RulesVersion {
		return ""
	}
	const form = "\nIt was recorded under version %d of the rules, and these are version %d. " +
		"Without --check it plays as it was."
	return fmt.Sprintf(form, p.RulesVersion, engine.RulesVersion)
}
