package app

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/store/save"
)

// The newest autosaves are kept. So are the longest of the older ones, or a few restarts would push a long game out.
const (
	newestAutosaves  = 20
	longestAutosaves = 10
)

// autosaves is the folder in which games are kept when they are left or cut off.
type autosaves struct {
	disk      files.Disk
	dir       string // "" on a system that has no place for one
	processID int
	count     int // how many this program has written

	latest    string // the file of the last game that was left
	latestErr error  // or why it was not written
}

// write saves a game under a new name, and returns the file.
func (s *autosaves) write(g *gameScreen) (string, error) {
	if s.dir == "" {
		return "", fault.Errorf("the game was not kept, since there is no folder for autosaves").
			Fix("Set HOME, or set XDG_CONFIG_HOME to a full path.")
	}
	if err := s.disk.MkdirAll(s.dir, 0o700); err != nil {
		return "", fault.Unwritable(s.dir, err)
	}
	s.count++
	stem, _, _ := strings.Cut(g.saver.fileStem(), "--") // The game may itself come from an autosave.
	stamp := time.Now().Format("20060102-150405")
	name := fmt.Sprintf("%s--%s-%d-%d-turn%d", stem, stamp, s.processID, s.count, g.run.World.Turn())
	path := cmp.Or(g.progressFile(), filepath.Join(s.dir, name+save.DefaultExtension))
	if err := g.saver.save(path); err != nil {
		return "", err
	}
	s.prune()
	return path, nil
}

func (s *autosaves) prune() {
	isProgress := func(path string) bool { return strings.Contains(filepath.Base(path), progressMark) }
	all := slices.DeleteFunc(savesIn(s.disk, s.dir), isProgress)
	older := all[min(len(all), newestAutosaves):]
	slices.SortStableFunc(older, func(a, b string) int { return cmp.Compare(turnOf(b), turnOf(a)) })
	for _, path := range older[min(len(older), longestAutosaves):] {
		_ = s.disk.Remove(path) // One that stays is tried again after the next autosave.
	}
}

var turnInName = regexp.MustCompile(`-turn(\d+)\.sav$`)

// turnOf is the turn that an autosave's name gives, or 0.
func turnOf(path string) (turn int) {
	if match := turnInName.FindStringSubmatch(path); match != nil {
		turn, _ = strconv.Atoi(match[1])
	}
	return turn
}
