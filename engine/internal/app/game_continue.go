package app

import (
	"fmt"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/store/save"
)

// A game without the tools has one autosave of its own, which quitting writes, the next start offers, and its end
// removes. With Options.Continues, every game has.

// progressMark is in the name of such a file.
const progressMark = "--continue-"

// progressFile is the game's own autosave, or "" if it has none.
func (g *gameScreen) progressFile() string {
	a := g.app
	if !g.loaded() || g.replaying() || g.isTrial() || a.options.Autosaves == "" {
		return ""
	}
	if g.run.AllowsDebugging() && !a.options.Continues {
		return ""
	}
	project := g.run.Project.Example
	if dir := g.run.Project.Dir; dir != "" {
		project = a.options.Disk.Abs(dir)
	}
	name := g.run.Map.Name
	stem := notInFileNames.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "_")
	digest := text.Digest(fmt.Sprintln(project, name, g.run.Map.Level, g.run.GameName()))
	return filepath.Join(a.options.Autosaves, stem+progressMark+digest+save.DefaultExtension)
}

func (g *gameScreen) offerToContinue() {
	a, path := g.app, g.progressFile()
	if path == "" || g.isNewRound || a.options.Scripted || !a.options.Disk.IsFile(path) {
		return
	}
	a.driver.offerToContinue(g, func() { loadGame(a, saveOptions(a, path)) }, func() {
		if g.runsByItself() {
			g.pace.start()
		}
	})
}

// keepProgress brings the game's own autosave up to date.
func (g *gameScreen) keepProgress() error {
	if !g.playable() || g.hasKeptProgress && g.run.World.Hash() == g.saver.savedHash {
		return nil
	}
	g.hasKeptProgress = true
	_, err := g.app.autosaves.write(g)
	return err
}

// forgetProgress removes the autosave of a game that has ended, if it was continued from that, or has written it.
func (g *gameScreen) forgetProgress() {
	disk, path := g.app.options.Disk, g.progressFile()
	if path != "" && (g.hasKeptProgress || disk.Abs(g.options.File) == disk.Abs(path)) {
		g.hasKeptProgress = false
		_ = disk.Remove(path) // If it stays, it is only offered again.
	}
}
