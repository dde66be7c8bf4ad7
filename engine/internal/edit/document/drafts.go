package document

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
)

const (
	draftFormat    = "monsterm draft"
	draftVersion   = 1
	draftExtension = ".draft"
)

// Draft is a document's unsaved text. It is stored, so every later release must read it.
type Draft struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Path    string    `json:"path"` // of the document, in full
	Written time.Time `json:"written"`
	Text    string    `json:"text"`
	Base    string    `json:"base"` // the SHA-256 of the file that it is an edit of

	file string
}

// Drafts is the folder in which unsaved text is kept, in case the program is cut off.
type Drafts struct {
	Disk files.Disk
	Dir  string // "" on a system that has no place for one

	own map[*Document]*ownDraft
}

// ownDraft is a draft of this program. Its file is claimed, so that no other program takes it for a left one.
type ownDraft struct {
	file   string
	claims *files.Claims
	state  int // of the text that it has
}

// Keep brings a document's draft up to date, or removes it if nothing is unsaved.
func (s *Drafts) Keep(d *Document) error {
	if !d.Modified() {
		s.Drop(d)
		return nil
	}
	own, err := s.claim(d)
	if err != nil || own.state == d.State() {
		return err
	}
	draft := Draft{Format: draftFormat, Version: draftVersion, Path: s.Disk.Abs(d.Path), Written: time.Now()}
	draft.Text, draft.Base = d.String(), d.base()
	encoded, _ := json.Marshal(draft) // It has only plain values.
	if err = s.Disk.Replace(own.file, encoded); err == nil {
		own.state = d.State()
	}
	return err
}

func (s *Drafts) claim(d *Document) (*ownDraft, error) {
	if own := s.own[d]; own != nil {
		return own, nil
	}
	if s.Dir == "" {
		return nil, fault.Errorf("there is no folder to keep unsaved text in").
			Fix("Set HOME, or set XDG_CONFIG_HOME to a full path.")
	}
	if err := s.Disk.MkdirAll(s.Dir, 0o700); err != nil {
		return nil, fault.Unwritable(s.Dir, err)
	}
	file := filepath.Join(s.Dir, fmt.Sprintf("%016x%s", rand.Uint64(), draftExtension))
	claims, err := s.Disk.Claim(files.Output{Path: file})
	if err != nil {
		return nil, err
	}
	if s.own == nil {
		s.own = map[*Document]*ownDraft{}
	}
	s.own[d] = &ownDraft{file, claims, neverSaved}
	return s.own[d], nil
}

// Drop removes a document's draft.
func (s *Drafts) Drop(d *Document) {
	if own := s.own[d]; own != nil {
		_ = s.Disk.Remove(own.file) // If it stays, it is only offered again.
		own.claims.Release()
		delete(s.own, d)
	}
}

// Release leaves this program's drafts for the next one to find.
func (s *Drafts) Release() {
	for _, own := range s.own {
		own.claims.Release()
	}
	s.own = nil
}

// Left returns the drafts of the programs that have ended, the newest first.
func (s *Drafts) Left() (left []Draft) {
	if s.Dir == "" {
		return nil
	}
	for _, entry := range s.Disk.List(s.Dir) {
		draft := Draft{file: filepath.Join(s.Dir, entry.Name())}
		if !strings.HasSuffix(entry.Name(), draftExtension) || s.isInUse(draft.file) {
			continue
		}
		raw, _ := fs.ReadFile(s.Disk.Sub(s.Dir), entry.Name())
		if json.Unmarshal(raw, &draft) == nil && draft.Format == draftFormat && draft.Version <= draftVersion {
			left = append(left, draft)
		}
	}
	slices.SortFunc(left, func(a, b Draft) int { return b.Written.Compare(a.Written) })
	return left
}

func (s *Drafts) isInUse(file string) bool {
	claims, err := s.Disk.Claim(files.Output{Path: file})
	if err == nil {
		claims.Release()
	}
	return err != nil
}

// Take puts a left draft into its document, as an edit that can be undone.
func (s *Drafts) Take(draft Draft, d *Document) error {
	if draft.Text != d.String() {
		d.Reset(draft.Text)
		if d.OnDisk() && draft.Base != d.base() {
			d.draftBase = draft.Base // So saving asks first.
		}
	}
	err := s.Keep(d)
	if err == nil {
		s.Discard(draft)
	}
	return err
}

// Discard removes a left draft.
func (s *Drafts) Discard(draft Draft) {
	_ = s.Disk.Remove(draft.file) // If it stays, it is only offered again.
}
