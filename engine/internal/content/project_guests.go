package content

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// guestMark comes between the name of a guest and those of its scripts.
const guestMark = "--"

// AddGuest puts another folder's scripts in the folders, under names of their own, and returns that of
// the mind: the script that path names, or else the one called usual, or else the only one.
func (p *Project) AddGuest(path, guest, usual string) (mind string, err error) {
	dir, named := path, ""
	if p.Disk.IsFile(path) {
		dir, named = filepath.Dir(path), text.Fold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	} else if p.Disk.IsDir(filepath.Join(path, Minds.Dir)) {
		dir = filepath.Join(path, Minds.Dir)
	}
	p.layers = append(slices.Clip(p.layers), layer{files: p.Disk.Sub(dir), prefix: Minds.Dir + "/", guest: guest + guestMark, dir: dir})
	clear(p.indexes)
	minds := slices.DeleteFunc(p.Names(Minds), func(name string) bool { return !strings.HasPrefix(name, guest+guestMark) })
	if mind = guest + guestMark + cmp.Or(named, text.Fold(usual)); slices.Contains(minds, mind) {
		return mind, nil
	} else if len(minds) == 1 && named == "" {
		return minds[0], nil
	}
	e := fault.Place{File: path}.Errorf("there are %d scripts here, so it is not clear which is the mind", len(minds)).
		Fix("Name the script itself, or choose with --race a race whose ai it is.")
	e.Script = true // the guest's fault, and not that of whoever runs the arena
	return "", e
}

// Guests are the files of the scripts that have been invited.
func (p *Project) Guests() (files []string) {
	for _, entry := range append(p.List(Minds), p.List(Modules)...) {
		if entry.guest {
			files = append(files, entry.File)
		}
	}
	return files
}
