package app

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
)

var notInNames = regexp.MustCompile(`[^\pL\pN_-]+`)

// stem is a name for the files that come of this game.
func (g *game) stem() string {
	name := filepath.Base(g.options.File)
	return cmp.Or(notInNames.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "_"), "game")
}

// typedPath reads a path as a shell would.
func typedPath(disk files.Disk, typed string) string {
	if home := disk.Home(); home != "" && strings.HasPrefix(filepath.ToSlash(typed), "~/") {
		return filepath.Join(home, typed[2:])
	}
	return typed
}

// shortPath is a path as typedPath reads it, with ~ for the home folder.
func shortPath(disk files.Disk, path string) string {
	if home := disk.Home(); home != "" && filepath.IsAbs(path) {
		if within, ok := disk.Within(path, home); ok {
			return filepath.Join("~", within)
		}
	}
	return path
}

func savePath(disk files.Disk, typed string) string {
	if filepath.Ext(typed) == "" {
		typed += save.DefaultExtension
	}
	return typedPath(disk, typed)
}

func (a *App) askToSave() {
	g := a.game
	a.ask("Save", "Save to which file? A .sav is for people, and a .json for programs.", cmp.Or(g.savedAs, g.stem()+save.DefaultExtension), nil, func(typed string) {
		path := savePath(a.options.Disk, typed)
		a.unlessTaken([]string{path}, func() {
			if err := g.run.Save(path); err != nil {
				a.complain("The game was not saved", err)
				return
			}
			g.savedAs, g.savedHash = path, g.run.World.Hash()
			a.notify("Saved to " + path + ".")
		})
	})
}

// unlessTaken asks before write goes over any of these files.
func (a *App) unlessTaken(paths []string, write func()) {
	for _, path := range paths {
		if a.options.Disk.Exists(path) {
			a.open("Overwrite?", path+" is there already.",
				&command{label: "No, keep it", keys: []string{"n", "esc"}, do: func(*App) {}},
				&command{label: "Yes, overwrite it", keys: []string{"y", "yes"}, do: func(*App) { write() }})
			a.dialog.question = "Overwrite it? (y or n)"
			return
		}
	}
	write()
}

func (a *App) askToLoad() {
	known := slices.Concat(savesIn(a.options.Disk, "."), savesIn(a.options.Disk, a.options.Autosaves))
	for i, path := range known {
		known[i] = shortPath(a.options.Disk, path)
	}
	a.ask("Load", "Load which file?", append(known, "")[0], known, func(typed string) {
		o := a.options.Options
		a.replaceGame(session.Options{Disk: o.Disk, File: savePath(a.options.Disk, typed), Dir: o.Dir, Limits: o.Limits, Embedded: o.Embedded, Print: o.Print})
	})
}

// replaceGame keeps what is on screen, unless the other game opens.
func (a *App) replaceGame(o session.Options, otherwise ...*command) {
	g := a.newGame(o, a.freshSeed())
	if err := g.load(); err != nil {
		a.complain("The game was not loaded", err, otherwise...)
		return
	}
	a.leave()
	a.lobby, a.game, a.failure = nil, g, nil
	a.greet()
}

// savesIn lists a folder's saves, the newest first.
func savesIn(disk files.Disk, dir string) (paths []string) {
	entries := disk.List(dir)
	times := map[string]time.Time{}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if info, err := entry.Info(); err == nil && !entry.IsDir() && save.LooksLikeSave(disk, path) {
			paths, times[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return times[b].Compare(times[a]) })
	return paths
}
