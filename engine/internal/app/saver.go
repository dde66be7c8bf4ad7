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

// saver writes a game to a save, or keeps it as a test.
type saver struct {
	game      *gameScreen
	savedAs   string // the file of the last save, which is proposed for the next
	savedHash uint64 // of the world as it was last saved
}

var notInFileNames = regexp.MustCompile(`[^\pL\pN_-]+`)

// fileStem is a name, without an extension, for the files that come of this game.
func (s *saver) fileStem() string {
	name := filepath.Base(s.game.options.File)
	name = strings.TrimSuffix(name, filepath.Ext(name))
	name, _, _ = strings.Cut(name, progressMark)
	return cmp.Or(notInFileNames.ReplaceAllString(name, "_"), "game")
}

// hasUnsavedPlay reports whether a game is in progress, and differs from its last save.
// One that has an autosave of its own always needs that written.
func (s *saver) hasUnsavedPlay() bool {
	g := s.game
	isSaved := g.loaded() && g.run.World.Hash() == s.savedHash && g.progressFile() == ""
	return g.playable() && !g.replaying() && !isSaved
}

func (s *saver) save(path string) error {
	if err := s.game.run.Save(path); err != nil {
		return err
	}
	s.savedHash = s.game.run.World.Hash()
	return nil
}

func (s *saver) askToSave() {
	const question = "Save to which file? A .sav is for people, and a .json for programs."
	proposed := cmp.Or(s.savedAs, s.fileStem()+save.DefaultExtension)
	openPrompt(s.game.app, "Save", question, proposed, s.saveAs)
}

func (s *saver) saveAs(typed string) {
	g := s.game
	path := savePath(g.options.Disk, typed)
	s.askIfTaken([]string{path}, func() {
		if err := s.save(path); err != nil {
			g.showError("The game was not saved", err)
			return
		}
		s.savedAs = path
		g.app.notify("Saved to " + path + ".")
	})
}

// askToKeep turns the present moment into a scenario test.
func (s *saver) askToKeep() {
	g := s.game
	if _, _, _, err := g.run.LeadUp(); err != nil {
		g.showError("There is nothing to keep", err)
		return
	}
	const question = "The test will expect the last few turns to go as they just did. What is it called?"
	proposed := fmt.Sprintf("%s turn %d", s.fileStem(), g.run.World.Turn())
	openPrompt(g.app, "Keep as a test", question, proposed, s.keepAs)
}

func (s *saver) keepAs(name string) {
	g := s.game
	stem := strings.Trim(notInFileNames.ReplaceAllString(strings.ToLower(name), "_"), "_")
	kept := scenario.CaptureIn(g.run.Project.Dir, cmp.Or(stem, "kept"))
	s.askIfTaken([]string{kept.Test, kept.Save}, func() {
		if err := kept.Write(g.run, name, g.inspector.id); err != nil {
			g.showError("The test was not kept", err)
			return
		}
		g.app.notify("Kept as " + kept.Test + ". 'monsterm test' runs it.")
	})
}

// askIfTaken calls write, but asks first if that would go over any of these files.
func (s *saver) askIfTaken(paths []string, write func()) {
	if i := slices.IndexFunc(paths, s.game.options.Disk.Exists); i >= 0 {
		s.game.app.driver.confirmOverwrite(paths[i]+" is there already.", write)
	} else {
		write()
	}
}
