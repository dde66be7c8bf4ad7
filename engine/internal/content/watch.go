package content

import (
	"crypto/sha256"
	"maps"
	"slices"
	"time"

	"monsterm/engine/internal/base/files"
)

// Watcher notices edits by polling, since editors save by renaming and some file systems send no events.
type Watcher struct {
	disk     files.Disk
	dir      string
	withMaps bool                 // It watches the project's maps and tests too.
	extra    []string             // files to watch besides the project's
	reported map[string]fileState // as of the last change that Poll reported
	latest   map[string]fileState // as of the last poll
}

type fileState struct {
	size     int64
	modified time.Time
	sum      [sha256.Size]byte
}

// coarsestClock is how long after one change another may get the same time stamp.
const coarsestClock = 3 * time.Second

// Watch starts watching the kinds and scripts of the project in dir, and some more files.
// If dir is "" it watches only those.
func Watch(disk files.Disk, dir string, extra ...string) *Watcher {
	return (&Watcher{disk: disk, dir: dir, extra: extra}).start()
}

// WatchAll is Watch for a project's maps and tests too.
func WatchAll(disk files.Disk, dir string, extra ...string) *Watcher {
	return (&Watcher{disk: disk, dir: dir, extra: extra, withMaps: true}).start()
}

func (w *Watcher) start() *Watcher {
	w.latest = w.scan()
	w.reported = w.latest
	return w
}

// Poll returns the files that have been changed, added or removed. It reports a change
// when two polls in a row agree on it, so not a file that is half written;
// until then it says that it is unsettled.
func (w *Watcher) Poll() (changed []string, unsettled bool) {
	before := w.latest
	w.latest = w.scan()
	if differing(before, w.latest) != nil {
		return nil, true
	}
	changed = differing(w.reported, w.latest)
	w.reported = w.latest
	return changed, false
}

func differing(a, b map[string]fileState) (names []string) {
	for _, name := range slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b))) {
		if a[name].sum != b[name].sum {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (w *Watcher) scan() map[string]fileState {
	names := slices.Clone(w.extra)
	project := &Project{
		Disk:    w.disk,
		Dir:     w.dir,
		layers:  []layer{{files: w.disk.Sub(w.dir), onDisk: true}},
		indexes: map[Folder]map[string]Entry{},
	}
	for _, folder := range Folders {
		if folder == Maps || w.dir == "" {
			continue
		}
		for _, entry := range project.index(folder) {
			names = append(names, entry.File)
		}
	}
	if w.withMaps {
		names = project.OwnPaths()
	}
	states := map[string]fileState{}
	for _, name := range names {
		info, err := w.disk.Stat(name)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		s := fileState{size: info.Size(), modified: info.ModTime(), sum: w.latest[name].sum}
		mayHideEdit := time.Since(s.modified).Abs() < coarsestClock && s.size <= maxScriptBytes
		if s != w.latest[name] || mayHideEdit {
			file, _ := ReadFile(w.disk, name) // One that cannot be read is reported by whoever reads it next.
			s.sum = sha256.Sum256([]byte(file.Text))
		}
		states[name] = s
	}
	return states
}
