// Package workspace is a visitor's files in a browser: what a site opens, what is dropped on the page, and what is
// downloaded from it. It knows no browser.
package workspace

import (
	"cmp"
	"encoding/json"
	"path"
	"time"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
)

// The folders that monsterm keeps for the visitor. They are stored, so they keep their names.
const (
	autosavesDir = "autosaves"
	draftsDir    = "drafts"
)

// CoursesDir has a teacher's course. It is hidden, since it is no part of the visitor's work.
const CoursesDir = ".courses"

// Opening is what the program starts with. The zero Opening is the start screen.
type Opening struct {
	File   string `json:"file,omitzero"` // a map, an example, a save or a recording
	Course string `json:"course,omitzero"`
}

func (o Opening) String() string {
	if o.Course != "" {
		return "the course " + path.Base(o.Course)
	}
	return cmp.Or(o.File, "the start screen")
}

// Options are those that open it on a disk.
func (o Opening) Options(disk files.Disk) app.Options {
	const history = session.DefaultHistory / 4 // A tab has less memory than a program.
	options := app.Options{
		Options:   session.Options{Disk: disk, File: o.File},
		Replay:    save.IsRecording(o.File),
		Seed:      app.PickSeed(),
		History:   history,
		Autosaves: autosavesDir,
		Drafts:    draftsDir,
		Continues: true,
		OwnDisk:   true,
	}
	if o.Course != "" {
		options.Learn = &app.Learning{Course: o.Course}
	}
	return options
}

// Pack writes a site's files down for Open. It is no zip, since those are read without their hidden folders.
func Pack(published bundle.Files) []byte {
	raw := map[string][]byte{}
	for name, contents := range published {
		raw[name] = []byte(contents)
	}
	packed, _ := json.Marshal(raw) // It has only plain values.
	return packed
}

// Open returns a disk with a site's files, and over those the ones that the visitor has changed or made.
// So a site that is published again brings new versions of all that they have left alone.
func Open(packed []byte, stored []files.Change) *files.Mirror {
	var published map[string][]byte
	_ = json.Unmarshal(packed, &published) // Pack has written it.
	disk := files.NewMirror()
	for name, contents := range published {
		disk.Receive(files.Change{Path: name, Bytes: contents, Digest: text.Digest(string(contents))})
	}
	for _, file := range stored {
		disk.Receive(file)
	}
	return disk
}

// Download is a zip of all the work.
func Download(disk files.Disk) ([]byte, error) {
	work, err := bundle.ReadOwn(disk, ".")
	return work.Zip(time.Now()), err
}
