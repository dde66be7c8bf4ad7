package play

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/save"
	"monsterm/engine/internal/sim"
)

// keptAutosaves is more than the windows that anyone closes at once.
const keptAutosaves = 20

var notInNames = regexp.MustCompile(`[^\pL\pN_-]+`)

// stem is a name for the files that come of this game.
func (g *game) stem() string {
	name := filepath.Base(g.options.File)
	return cmp.Or(notInNames.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "_"), "game")
}

// typedPath reads a path as a shell would.
func typedPath(typed string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(typed), "~/") {
		return filepath.Join(home, typed[2:])
	}
	return typed
}

func savePath(typed string) string {
	if filepath.Ext(typed) == "" {
		typed += save.DefaultExtension
	}
	return typedPath(typed)
}

func (a *App) askToSave() {
	g := a.game
	a.ask("Save", "Save to which file? A .sav is for people, and a .json for programs.", cmp.Or(g.savedAs, g.stem()+save.DefaultExtension), nil, func(typed string) {
		path := savePath(typed)
		a.unlessTaken([]string{path}, func() {
			if err := g.run.Save(path); err != nil {
				a.complain("The game was not saved", err)
				return
			}
			g.savedAs = path
			a.notify("Saved to " + path + ".")
		})
	})
}

// unlessTaken asks before write goes over any of these files.
func (a *App) unlessTaken(paths []string, write func()) {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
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
	known := slices.Concat(savesIn("."), savesIn(a.options.Autosaves))
	a.ask("Load", "Load which file?", append(known, "")[0], known, func(typed string) {
		o := a.options.Options
		a.replaceGame(sim.Options{File: savePath(typed), Dir: o.Dir, Limits: o.Limits, Embedded: o.Embedded, Print: o.Print})
	})
}

// replaceGame keeps what is on screen, unless the other game opens.
func (a *App) replaceGame(o sim.Options, otherwise ...*command) {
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
func savesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	times := map[string]time.Time{}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if info, err := entry.Info(); err == nil && !entry.IsDir() && save.LooksLikeSave(path) {
			paths, times[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return times[b].Compare(times[a]) })
	return paths
}

// autosave keeps the game when the terminal has gone or the system ends the program. It returns the file, or "".
func (a *App) autosave() (string, error) {
	g, dir := a.game, a.options.Autosaves
	if !playable(a) || g.run.Replaying() || dir == "" {
		return "", nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", fault.Unwritable(dir, err)
	}
	stem, _, _ := strings.Cut(g.stem(), "--")
	path := filepath.Join(dir, fmt.Sprintf("%s--%s-%d%s", stem, time.Now().Format("20060102-150405"), os.Getpid(), save.DefaultExtension))
	if err := g.run.Save(path); err != nil {
		return "", err
	}
	all := savesIn(dir)
	for _, old := range all[min(len(all), keptAutosaves):] {
		os.Remove(old)
	}
	return path, nil
}

// leave writes the recording of the game that is about to go. One in which nothing was played does not replace an earlier one.
func (a *App) leave() {
	if !loaded(a) || a.options.Record == "" || a.recorded && !a.game.run.HasPlayed() {
		return
	}
	a.recorded, a.unrecorded = true, a.game.run.Record(a.options.Record)
}
