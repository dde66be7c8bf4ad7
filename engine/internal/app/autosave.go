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

// unsaved reports whether leaving the game would lose something that the user has played.
func (a *App) unsaved() bool {
	g := a.game
	return playable(a) && live(a) && a.lesson == nil && g.run.HasPlayed() && g.run.World.Hash() != g.savedHash
}

// autosave keeps the game in the folder of autosaves, and returns the file.
func (a *App) autosave() (string, error) {
	g, dir := a.game, a.options.Autosaves
	if dir == "" {
		return "", fault.Errorf("the game was not kept, since there is no folder for autosaves").
			Fix("Set HOME, or set XDG_CONFIG_HOME to a full path.")
	}
	if err := a.options.Disk.MkdirAll(dir, 0o700); err != nil {
		return "", fault.Unwritable(dir, err)
	}
	stem, _, _ := strings.Cut(g.stem(), "--")
	a.autosaved++
	name := fmt.Sprintf("%s--%s-%d-%d-turn%d%s",
		stem, time.Now().Format("20060102-150405"), a.options.ProcessID, a.autosaved, g.run.World.Turn(), save.DefaultExtension)
	path := filepath.Join(dir, name)
	if err := g.run.Save(path); err != nil {
		return "", err
	}
	g.savedHash = g.run.World.Hash()
	pruneAutosaves(a.options.Disk, dir)
	return path, nil
}

func pruneAutosaves(disk files.Disk, dir string) {
	all := savesIn(disk, dir)
	older := all[min(len(all), newestAutosaves):]
	slices.SortStableFunc(older, func(a, b string) int { return cmp.Compare(turnOf(b), turnOf(a)) })
	for _, path := range older[min(len(older), longestAutosaves):] {
		disk.Remove(path)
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

// leave comes before the game on screen goes. It writes the recording, and keeps a game that has been played,
// both as an autosave and, with its history, for the command that goes back to it.
func (a *App) leave() {
	if !loaded(a) {
		return
	}
	g := a.game
	// A game in which nothing was played does not replace the recording of an earlier one.
	if a.options.Record != "" && (!a.recorded || g.run.HasPlayed()) {
		a.recorded, a.unrecorded = true, g.run.Record(a.options.Record)
	}
	if a.unsaved() && !a.options.Scripted {
		a.kept.path, a.kept.err = a.autosave()
	}
	if g.run.HasPlayed() && a.lesson == nil {
		g.pause()
		a.previous = g
	}
}

// autosaveResult is how the latest autosave went.
type autosaveResult struct {
	path string
	err  error
}

// goBack swaps the game on screen for the one that was left last.
func (a *App) goBack() {
	previous := a.previous
	a.previous = nil
	a.leave()
	a.lobby, a.game, a.failure = nil, previous, nil
	a.notify("This is the game that you left.")
}
