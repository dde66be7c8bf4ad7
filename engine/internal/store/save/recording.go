package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

// Recording is a run with all that it used, so that it plays on any machine.
type Recording struct {
	RulesVersion int       `json:"rules_version"`
	HashVersion  int       `json:"hash_version"`
	Limits       Limits    `json:"limits"`
	Without      []string  `json:"without,omitzero"` // the functions of the API that a test forbade
	Map          string    `json:"map"`              // the text that the start was built from, for people
	Start        *Game     `json:"-"`                // without an Origin; its Rulebook is that of the first edition
	Started      bool      `json:"started"`          // the game's start has run already
	Editions     []Edition `json:"editions"`
	Steps        []Step    `json:"steps"`
	Logged       StepLog   `json:"-"` // in one that is to be written, the steps before those
}

// Limits are the budgets that the scripts had.
type Limits struct {
	Steps int64 `json:"steps"`
	Alloc int64 `json:"alloc"`
	Mem   int64 `json:"mem"`
}

// Edition is the kinds and scripts that were in use. Each reload makes a new one.
type Edition struct {
	Rulebook *mapfile.Rulebook `json:"rulebook,omitzero"` // nil in the first
	GameText *string           `json:"game_text,omitzero"`
	Scripts  map[string]string `json:"scripts"`
}

// Step is one command, and what came of it. The first is the start, and has no key; nor has a reload.
type Step struct {
	Key     string   `json:"key,omitzero"`
	Edition int      `json:"edition,omitzero"`
	Turn    int      `json:"turn"`
	Hash    string   `json:"hash,omitzero"`
	Error   string   `json:"error,omitzero"`   // in place of the hash
	Actions []string `json:"actions,omitzero"` // as they were taken; each is an id, a space, and the action
}

type storedRecording struct {
	envelope
	Start *document `json:"start"`
	Recording
}

const recordingExtension = ".rec"

// IsRecording reports whether a path has the extension of one.
func IsRecording(path string) bool { return strings.EqualFold(filepath.Ext(path), recordingExtension) }

// RecordingOutput is the file of --record, to be claimed. The path may be "".
func RecordingOutput(path string) (files.Output, error) {
	if path != "" && !IsRecording(path) {
		return files.Output{}, fault.Place{File: path}.Errorf("this is no name for a recording").
			Fix("End it with %s.", recordingExtension)
	}
	return files.Output{Option: "--record", Path: path, Sort: "recording", Wrote: recordingEnvelope.wrote()}, nil
}

var errTooLarge = errors.New("a larger file than 256 MB could not be opened again")

// WriteRecording is as safe as Write. If not all the steps can be kept it writes the first ones, and then says so.
func WriteRecording(disk files.Disk, path string, r *Recording) error {
	return writeRecording(disk, path, r, files.MaxBytes)
}

func writeRecording(disk files.Disk, path string, r *Recording, room int) error {
	place := fault.Place{File: path}
	stored := storedRecording{recordingEnvelope, documentOf(r.Start), *r}
	all, err := storedMembers(stored)
	if err != nil {
		return place.Or(err)
	}
	steps := &all[len(all)-1]
	later := elements(steps.value)
	if r.Logged.ended != nil {
		later = nil
	}
	const lineBytes = 40 // more than a key and its punctuation take
	for _, m := range all[:len(all)-1] {
		room -= len(m.value) + lineBytes*(1+len(elements(m.value)))
	}
	cut, last := r.Logged.ended, json.RawMessage(nil)
	var unread error
	steps.list = func(yield func(json.RawMessage) bool) {
		left := room
		for _, part := range []iter.Seq[json.RawMessage]{r.Logged.all(&unread), slices.Values(later)} {
			for step := range part {
				left -= len(step) + lineBytes
				if left < 0 {
					cut = errTooLarge
					return
				}
				last = step
				if !yield(step) {
					return
				}
			}
		}
	}
	err = disk.Stream(path, func(out io.Writer) error {
		err := writeSealed(out, all)
		if last == nil {
			return cmp.Or(cut, errors.New("it has no steps"))
		}
		return cmp.Or(err, unread)
	})
	if err != nil || cut == nil {
		return err
	}
	var end Step
	_ = json.Unmarshal(last, &end) // it was a Step
	return place.Errorf("the recording ends early, at turn %d: %v", end.Turn, cut).
		Fix("To record the rest, save the run at that turn, and record from the save.")
}

// ReadRecording opens a recording.
func ReadRecording(disk files.Disk, path string) (*Recording, error) {
	file, err := content.ReadFile(disk, path)
	if err != nil {
		return nil, err
	}
	var stored storedRecording
	if err := openJSON(file, recordingEnvelope, &stored); err != nil {
		return nil, err
	}
	place, r := fault.Place{File: path}, &stored.Recording
	whole := stored.Start != nil && len(r.Steps) > 0 && len(r.Editions) > 0
	for _, step := range r.Steps {
		whole = whole && r.hasEdition(step.Edition)
	}
	if !whole {
		return nil, damaged(place, "its start, its steps or its scripts are missing")
	}
	for i, step := range r.Steps {
		if step.Turn < 0 {
			return nil, damaged(place, fmt.Sprintf("steps[%d].turn is %d", i, step.Turn))
		}
	}
	r.Start, err = stored.Start.game(place)
	return r, err
}

func (r *Recording) hasEdition(n int) bool {
	return n >= 0 && n < len(r.Editions) && (n == 0 || r.Editions[n].Rulebook != nil)
}
