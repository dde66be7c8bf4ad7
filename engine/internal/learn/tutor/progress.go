package tutor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"monsterm/engine/internal/base/fault"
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
	Current  string                  `json:"current"`
	Chapters map[string]storedRecord `json:"chapters"`
}

// storedRecord is what the progress says of a chapter. The work may have changed since, or be someone else's.
type storedRecord struct {
	Passed bool `json:"passed"` // at some time
	Hints  int  `json:"hints"`
}

// Record is how far the reader has got with a chapter.
type Record struct {
	Passed bool `json:"passed"`        // the progress says so, and the work passes as it stands
	Before bool `json:"passed_before"` // the progress says so
	Hints  int  `json:"hints"`
}

// key is the chapter's name in the progress: that of its folder, without the number.
func (ch Chapter) key() string {
	_, name, _ := strings.Cut(ch.Folder, "-")
	return name
}

func (c *Course) load() error {
	path := filepath.Join(c.Dir, progressFile)
	stored := progress{Version: progressVersion, Chapters: map[string]storedRecord{}}
	if _, err := c.Disk.Stat(path); errors.Is(err, fs.ErrNotExist) {
		stored.Format = progressFormat
		c.progress = stored
		return nil
	}
	file, err := content.ReadFile(c.Disk, path)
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
	c.progress = stored
	return nil
}

// updateRecord changes a chapter's record. It reads the file again first, since another window may have written it.
func (c *Course) updateRecord(ch Chapter, change func(*storedRecord)) error {
	if err := c.load(); err != nil {
		return err
	}
	record := c.stored(ch)
	change(&record)
	c.progress.Chapters[ch.key()] = record
	c.progress.Current = ch.key()
	encoded, _ := json.MarshalIndent(c.progress, "", "  ")
	if err := c.Disk.MkdirAll(c.Dir, 0o777); err != nil {
		return fault.Unwritable(c.Dir, err)
	}
	return c.Disk.Replace(filepath.Join(c.Dir, progressFile), append(encoded, '\n'))
}

func (c *Course) stored(ch Chapter) storedRecord { return c.progress.Chapters[ch.key()] }

// Record returns a chapter's record, and changes nothing in the reader's folder.
// It believes a stored pass only after it has judged the work again.
func (c *Course) Record(ch Chapter) Record {
	stored := c.stored(ch)
	record := Record{Before: stored.Passed, Hints: stored.Hints}
	if stored.Passed {
		verdict, err := c.judge(ch)
		record.Passed = err == nil && verdict.Passed
	}
	return record
}

// Records returns the Record of each chapter, in order. It judges the chapters in parallel.
func (c *Course) Records() []Record {
	records := make([]Record, len(Chapters()))
	var group sync.WaitGroup
	for i, ch := range Chapters() {
		group.Go(func() { records[i] = c.Record(ch) })
	}
	group.Wait()
	return records
}

// Current is the chapter that was last worked on.
func (c *Course) Current() Chapter {
	for _, ch := range Chapters() {
		if ch.key() == c.progress.Current {
			return ch
		}
	}
	return Chapters()[0]
}
