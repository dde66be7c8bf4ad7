package tutor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

const (
	progressFile    = "progress.json"
	progressFormat  = "monsterm progress"
	progressVersion = 1
)

// progress is stored, so every later release must read it.
// It goes by the chapters' names without their numbers, which may shift.
type progress struct {
	Format   string                  `json:"format"`
	Version  int                     `json:"version"`
	Course   string                  `json:"course,omitzero"` // "" for DefaultCourse
	Current  string                  `json:"current"`
	Chapters map[string]storedRecord `json:"chapters"`
}

// storedRecord is what the progress says of a chapter. The work may have changed since, or be someone else's.
type storedRecord struct {
	Passed       bool `json:"passed"` // at some time
	Hints        int  `json:"hints"`
	SolutionSeen bool `json:"solution_seen,omitzero"` // before it had passed
}

// Record is how far the reader has got with a chapter.
type Record struct {
	Passed       bool `json:"passed"`        // the progress says so, and the work passes as it stands
	Before       bool `json:"passed_before"` // the progress says so
	Hints        int  `json:"hints"`
	SolutionSeen bool `json:"solution_seen"`
}

// courseIn returns the name of the course whose own folder this is, or "" if it is a reader's whole folder.
// It reports whether there is any progress there.
func courseIn(disk files.Disk, dir string) (name string, found bool) {
	path := filepath.Join(dir, progressFile)
	if !disk.Matches(path, files.StartsWith(progressFormat)) {
		return "", false
	}
	var stored progress
	file, _ := content.ReadFile(disk, path)
	_ = json.Unmarshal([]byte(file.Text), &stored) // load reports any fault.
	return stored.Course, true
}

func (w *Work) load() error {
	path := filepath.Join(w.Dir, progressFile)
	stored := progress{Version: progressVersion, Chapters: map[string]storedRecord{}}
	if _, err := w.Disk.Stat(path); errors.Is(err, fs.ErrNotExist) {
		stored.Format = progressFormat
		w.progress = stored
		return nil
	}
	file, err := content.ReadFile(w.Disk, path)
	if err != nil {
		return err
	}
	place := fault.Place{File: path}
	err = json.Unmarshal([]byte(file.Text), &stored)
	// The version is checked first, since a newer file may well fail to decode.
	if stored.Format == progressFormat && stored.Version > progressVersion {
		const form = "this progress is of version %d, and this monsterm reads only up to %d"
		return place.Errorf(form, stored.Version, progressVersion).Fix("Use a newer monsterm.")
	}
	if err != nil || stored.Format != progressFormat || stored.Chapters == nil {
		return place.Errorf("this is not the tutorial's progress, or it is damaged").
			Fix("Move it away. Your work stays, and each check marks its chapter again.")
	}
	w.progress = stored
	return nil
}

// updateRecord changes a chapter's record. It reads the file again first, since another window may have written it.
func (w *Work) updateRecord(ch *Chapter, change func(*storedRecord)) error {
	if err := w.load(); err != nil {
		return err
	}
	record := w.stored(ch)
	change(&record)
	w.progress.Chapters[ch.key()] = record
	w.progress.Current = ch.key()
	if w.Name != DefaultCourse {
		w.progress.Course = w.Name
	}
	encoded, _ := json.MarshalIndent(w.progress, "", "  ")
	if err := w.Disk.MkdirAll(w.Dir, 0o777); err != nil {
		return fault.Unwritable(w.Dir, err)
	}
	return w.Disk.Replace(filepath.Join(w.Dir, progressFile), append(encoded, '\n'))
}

func (w *Work) stored(ch *Chapter) storedRecord { return w.progress.Chapters[ch.key()] }

// Record returns a chapter's record, and changes nothing in the reader's folder.
// It believes a stored pass only after it has judged the work again.
func (w *Work) Record(ch *Chapter) Record {
	stored := w.stored(ch)
	return stored.record(stored.Passed && w.judge(ch).Passed)
}

func (r storedRecord) record(passes bool) Record {
	return Record{Passed: passes, Before: r.Passed, Hints: r.Hints, SolutionSeen: r.SolutionSeen}
}

// PassCount is how many chapters the progress says have been passed.
func (w *Work) PassCount() (count int) {
	for _, ch := range w.Chapters {
		if w.stored(ch).Passed {
			count++
		}
	}
	return count
}

// Records returns the Record of each chapter, in order. It judges the chapters in parallel.
func (w *Work) Records() []Record {
	records := make([]Record, len(w.Chapters))
	var group sync.WaitGroup
	for i, ch := range w.Chapters {
		group.Go(func() { records[i] = w.Record(ch) })
	}
	group.Wait()
	return records
}

// Current is the chapter that was last worked on.
func (w *Work) Current() *Chapter {
	for _, ch := range w.Chapters {
		if ch.key() == w.progress.Current {
			return ch
		}
	}
	return w.Chapters[0]
}

// Entry is a chapter in a list of a reader's progress. Its JSON keys are part of the contract.
type Entry struct {
	Chapter int    `json:"chapter"`
	Title   string `json:"title"`
	Folder  string `json:"folder"`
	Record
}

// Entries has one for each chapter, in order.
func (w *Work) Entries() (entries []Entry) {
	for i, record := range w.Records() {
		entries = append(entries, w.entry(w.Chapters[i], record))
	}
	return entries
}

func (w *Work) entry(ch *Chapter, record Record) Entry {
	return Entry{Chapter: ch.Number, Title: ch.Title, Folder: w.Project(ch), Record: record}
}
