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

// AddGuest adds the scripts of a guest, which is a folder or a script that enters a duel. Their names start with
// guest, so that they hide none of the project's. It returns the name of the guest's mind: the script that path
// names, or else the one called usual, or else the only one.
func (p *Project) AddGuest(path, guest, usual string) (mind string, err error) {
	dir, named := path, ""
	if p.Disk.IsFile(path) {
		dir = filepath.Dir(path)
		named = text.Fold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	} else if p.Disk.IsDir(filepath.Join(path, Minds.Dir)) {
		dir = filepath.Join(path, Minds.Dir)
	}
	prefix := guest + guestMark
	added := layer{files: p.Disk.Sub(dir), prefix: Minds.Dir + "/", guest: prefix, dir: dir}
	p.layers = append(slices.Clip(p.layers), added)
	clear(p.indexes)
	minds := slices.DeleteFunc(p.Names(Minds), func(name string) bool { return !strings.HasPrefix(name, prefix) })
	mind = prefix + cmp.Or(named, text.Fold(usual))
	if slices.Contains(minds, mind) {
		return mind, nil
	}
	if len(minds) == 1 && named == "" {
		return minds[0], nil
	}
	e := fault.Place{File: path}.Errorf("there are %d scripts here, so it is not clear which is the mind", len(minds)).
		Fix("Name the script itself, or choose with --race a race whose ai it is.")
	e.Script = true // It is the guest's fault, and not that of whoever runs the arena.
	return "", e
}

// Guests returns the files of the scripts that AddGuest has added.
func (p *Project) Guests() (files []string) {
	for _, entry := range append(p.List(Minds), p.List(Modules)...) {
		if entry.guest {
			files = append(files, entry.File)
		}
	}
	return files
}
