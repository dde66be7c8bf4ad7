package app

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/store/save"
)

var notInFileNames = regexp.MustCompile(`[^\pL\pN_-]+`)

// fileStem is a name, without an extension, for the files that come of this game.
func (g *gameScreen) fileStem() string {
	name := filepath.Base(g.options.File)
	name = strings.TrimSuffix(name, filepath.Ext(name))
	return cmp.Or(notInFileNames.ReplaceAllString(name, "_"), "game")
}

// hasUnsavedPlay reports whether a game is in progress, and differs from its last save.
func (g *gameScreen) hasUnsavedPlay() bool {
	return g.playable() && !g.replaying() && g.run.World.Hash() != g.savedHash
}

func (g *gameScreen) save(path string) error {
	if err := g.run.Save(path); err != nil {
		return err
	}
	g.savedHash = g.run.World.Hash()
	return nil
}

func (g *gameScreen) askToSave() {
	const question = "Save to which file? A .sav is for people, and a .json for programs."
	proposed := cmp.Or(g.savedAs, g.fileStem()+save.DefaultExtension)
	openPrompt(g.app, "Save", question, proposed, g.saveAs)
}

func (g *gameScreen) saveAs(typed string) {
	path := savePath(g.options.Disk, typed)
	g.askIfTaken([]string{path}, func() {
		if err := g.save(path); err != nil {
			g.showError("The game was not saved", err)
			return
		}
		g.savedAs = path
		g.app.notify("Saved to " + path + ".")
	})
}

// askToKeep turns the present moment into a scenario test.
func (g *gameScreen) askToKeep() {
	if _, _, _, err := g.run.LeadUp(); err != nil {
		g.showError("There is nothing to keep", err)
		return
	}
	const question = "The test will expect the last few turns to go as they just did. What is it called?"
	proposed := fmt.Sprintf("%s turn %d", g.fileStem(), g.run.World.Turn())
	openPrompt(g.app, "Keep as a test", question, proposed, g.keepAs)
}

func (g *gameScreen) keepAs(name string) {
	stem := strings.Trim(notInFileNames.ReplaceAllString(strings.ToLower(name), "_"), "_")
	kept := scenario.CaptureIn(g.run.Project.Dir, cmp.Or(stem, "kept"))
	g.askIfTaken([]string{kept.Test, kept.Save}, func() {
		if err := kept.Write(g.run, name, g.inspector.id); err != nil {
			g.showError("The test was not kept", err)
			return
		}
		g.app.notify("Kept as " + kept.Test + ". 'monsterm test' runs it.")
	})
}

// askIfTaken calls write, but asks first if that would go over any of these files.
func (g *gameScreen) askIfTaken(paths []string, write func()) {
	if i := slices.IndexFunc(paths, g.options.Disk.Exists); i >= 0 {
		g.app.driver.confirmOverwrite(paths[i]+" is there already.", write)
	} else {
		write()
	}
}
