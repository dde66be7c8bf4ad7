package save

import (
	"path/filepath"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/disk"
	"monsterm/engine/internal/fault"
)

// Recording is a run with all that it used, so that it plays on any machine.
type Recording struct {
	RulesVersion int `json:"rules_version"`
	HashVersion  int `json:"hash_version"`
	Limits       struct {
		Steps int64 `json:"steps"`
		Alloc int64 `json:"alloc"`
		Mem   int64 `json:"mem"`
	} `json:"limits"`

	Map      string    `json:"map"`     // the text that the start was built from, for people
	Start    *Game     `json:"-"`       // without an Origin; its Rulebook is that of the first edition
	Started  bool      `json:"started"` // the game's start has run already
	Editions []Edition `json:"editions"`
	Steps    []Step    `json:"steps"`
}

// Edition is the kinds and scripts that were in use. Each reload makes a new one.
type Edition struct {
	Rulebook *content.Rulebook `json:"rulebook,omitzero"` // nil in the first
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

// Recordable tells before a run whether its recording can be written.
func Recordable(path string) error {
	if !IsRecording(path) {
		return fault.Place{File: path}.Errorf("this is no name for a recording").Fix("End it with %s.", recordingExtension)
	}
	return disk.Writable(path)
}

// WriteRecording is as safe as Write.
func WriteRecording(path string, r *Recording) error {
	encoded, err := sealJSON(storedRecording{recordingEnvelope, documentOf(r.Start), *r})
	if err != nil {
		return fault.Place{File: path}.Or(err)
	}
	return disk.Replace(path, encoded)
}

// ReadRecording opens a recording.
func ReadRecording(path string) (*Recording, error) {
	file, err := content.ReadFile(path)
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
		whole = whole && step.Edition >= 0 && step.Edition < len(r.Editions) && (step.Edition == 0 || r.Editions[step.Edition].Rulebook != nil)
	}
	if !whole {
		return nil, damaged(place, "its start, its steps or its scripts are missing")
	}
	r.Start, err = stored.Start.game(place)
	return r, err
}
