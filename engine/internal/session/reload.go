package session

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/state"
)

// reopening is what it takes to make a Setup for a world that exists already.
type reopening struct {
	book       mapfile.Rulebook
	state      *state.World
	file       content.File      // to blame for a fault
	gameScript gameScript        // if it is zero, the one that the book names
	texts      map[string]string // those that came with a game that a file carried
	settings   []string          // of --set
	filesWin   bool              // a kind's file counts for more than the book, even if it is not known to have changed
	races      []string          // whose minds must load, beside those in state
	runtime    *script.Runtime   // the one that a reload replaces, or nil
}

func reopen(o Options, project *content.Project, how reopening) (*Setup, error) {
	level, err := mapfile.Reopen(project, how.book, mapfile.ReopenOptions{
		File:     how.file,
		Width:    how.state.Start().Width,
		Height:   how.state.Start().Height,
		Wrap:     how.state.Start().Wrap,
		Param:    how.state.Param,
		Settings: how.settings,
		FilesWin: how.filesWin,
	})
	if err != nil {
		return nil, err
	}
	s := &Setup{Options: o, Project: project, Map: level, runtime: how.runtime}
	if how.gameScript.isCarried() {
		s.gameScript = how.gameScript
		project.Seal(how.texts)
	} else if err := s.findGame(how.gameScript.path); err != nil {
		return nil, err
	}
	races, terrains, effects := namesInUse(how.state)
	var cast []*kinds.Kind
	var faults []error
	for _, kind := range level.Kinds.All() {
		if kind.Race != nil && (races[kind.Name] || slices.Contains(how.races, kind.Name)) {
			cast = append(cast, kind)
			faults = append(faults, level.Kinds.Check(kind))
		}
		if kind.Terrain != nil && terrains[kind.Name] {
			faults = append(faults, level.Kinds.Check(kind))
		}
	}
	if err := fault.Join(faults...); err != nil {
		return nil, err
	}
	inUse := slices.Sorted(maps.Keys(effects))
	for _, name := range inUse {
		if _, exists := project.Lookup(content.Effects, name); !exists {
			return nil, fault.Place{File: how.file.Name}.
				Errorf("a monster has the effect '%s', and its script is missing", name).
				Fix("Put %s back.", content.Effects.Path(name))
		}
	}
	return s.loadScripts(cast, inUse...)
}

// namesInUse finds the races, terrains and effects in all the areas of a world.
func namesInUse(w *state.World) (races, terrains, effects map[string]bool) {
	races, terrains, effects = map[string]bool{}, map[string]bool{}, map[string]bool{}
	for area := range w.Areas() {
		for _, name := range area.Terrains {
			terrains[name] = true
		}
		for _, m := range area.Monsters {
			races[m.Race] = true
			for _, effect := range cmp.Or(m.Extras, &state.Extras{}).Effects {
				effects[effect.Name] = true
			}
		}
	}
	return races, terrains, effects
}

// rulebook is the map's, with the game that is really being played.
func (s *Setup) rulebook() mapfile.Rulebook {
	book := s.Map.Rulebook()
	book.Game = cmp.Or(s.gameScript.name, filepath.Base(s.gameScript.Name))
	return book
}

// Reload reads the scripts and the kinds again, and keeps the world with its
// memories and its history. If any of them has a fault, nothing changes.
func (r *Run) Reload() error { return r.reloadFrom(r.Project.Fresh(), false) }

func (r *Run) reloadFrom(project *content.Project, filesWin bool) error {
	now := r.World.Inside(state.Access).State()
	setup, err := reopen(r.Options, project, reopening{
		book:       r.rulebook(),
		state:      &now,
		file:       r.Map.File,
		gameScript: r.gameScript,
		texts:      r.Project.Texts(),
		filesWin:   filesWin,
		races:      r.runtime.LoadedRaces(),
		runtime:    r.runtime,
	})
	if err != nil {
		return err
	}
	if err := setup.faultsBeyond(r.Setup); err != nil {
		return err
	}
	setup.saved = r.saved
	if r.recorder != nil {
		r.recorder.failed = nil
	}
	return r.change(setup)
}

// faultsBeyond returns the faults that check would find in the scripts in use, and that the old ones did not have.
// So a new typo is shown at once, while an old one in a branch that never runs holds up no edit.
func (s *Setup) faultsBeyond(old *Setup) error {
	rules := old.runtime.LoadedRules()
	found := fault.All(s.review(rules))
	if found == nil {
		return nil
	}
	known := fault.All(old.review(rules))
	var faults []error
	for _, e := range found {
		isKnown := func(k *fault.Error) bool {
			return filepath.Base(k.File) == filepath.Base(e.File) && k.Cause == e.Cause
		}
		if !slices.ContainsFunc(known, isKnown) {
			faults = append(faults, e)
		}
	}
	return errors.Join(faults...)
}

// review also goes through some actions and effects that were in use before, if they are still there.
func (s *Setup) review(earlier []script.LoadedRule) error {
	faults, thinking := []error{s.runtime.ReviewGame(s.gameScript.File)}, s.runtime.LoadedRaces()
	for _, kind := range s.Map.Kinds.All() {
		if kind.Race != nil && slices.Contains(thinking, kind.Name) {
			faults = append(faults, s.runtime.ReviewMind(kind.AI()))
		}
	}
	for _, rule := range append(s.runtime.LoadedRules(), earlier...) {
		if _, exists := s.Project.Lookup(rule.Folder, rule.Name); exists {
			faults = append(faults, s.runtime.ReviewRule(rule.Folder, rule.Name))
		}
	}
	return errors.Join(faults...)
}

// change goes on with other scripts and kinds.
func (r *Run) change(setup *Setup) error {
	now := r.World.Inside(state.Access).State()
	if r.history != nil {
		// An edit that lowered hit points leaves no trace if the next one comes before a key, as in the recording.
		_, present, _ := r.history.Span()
		stored := r.history.State(present)
		now.Monsters, now.Items, now.Cracks = stored.Monsters, stored.Items, stored.Cracks
	}
	w, err := setup.restore(now)
	if err == nil {
		r.Setup = setup
		r.latest.reloaded = true
		r.setWorld(w)
	}
	return err
}
