// Package session puts a run together: it has content read a map, has script load
// its Lua, and feeds keys to the engine. Everything that plays a map, with a
// screen or without, goes through it, and so do undo, saves and recordings.
// It draws nothing, and knows no terminal.
package session

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/lint"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/save"
)

// Options say what to play.
type Options struct {
	File     string        // the name of a map or of an example, or a path
	Case     int           // which of its tests, from 1, if File is a file of tests
	Level    int           // which of its levels, from 1, if File is a collection
	Dir      string        // the project; "" finds it from File
	Game     string        // in place of the map's own
	Set      []string      // each is KEY=VALUE
	Duel     *mapfile.Duel // fights on the map in place of its own monsters, unless it is nil
	without  []string      // functions of the API that a test forbids
	Limits   script.Limits
	Disk     files.Disk        // where all these paths lead
	Embedded []fs.FS           // a program's own files, over the built-in ones
	Print    func(line string) // takes what scripts print; nil drops it
	TestPoll Poll              // can stop the runs of tests, unless it is nil
}

// With returns the options with some more settings.
func (o Options) With(settings []string) Options {
	o.Set = slices.Concat(o.Set, settings)
	return o
}

// Setup is a map with its scripts loaded. It starts any number of runs, to be played one call at a time.
type Setup struct {
	Options
	Project  *content.Project
	Map      *mapfile.Map
	Warnings []string // about a save's scripts and races, or a map that does not suit its game

	saved      *state.World // where its runs start, if not from Map's grid
	gameScript gameScript
	runtime    *script.Runtime
	game       *script.Game
	loadErr    error // the fault of a script that would not load
}

// gameScript is the script of a game, and where it is from.
type gameScript struct {
	content.File
	name string // among the project's games, or ""
	path string // as a loose file, or ""
}

// isCarried reports whether the script came inside a save or a recording.
func (g gameScript) isCarried() bool { return g.Name != "" && g.name == "" && g.path == "" }

// Load reads all that the map needs, afresh. If the only fault is in a script
// it returns a Setup too, whose runs end at once and can be recorded.
func Load(o Options) (*Setup, error) {
	place := fault.Place{File: o.File}
	switch {
	case content.IsTest(o.File):
		return loadCase(o)
	case o.Case != 0:
		return nil, place.Errorf("--case is for a file of tests, and this is a map").Fix("Leave it out.")
	case save.IsRecording(o.File):
		return nil, place.Errorf("this is a recording").Fix("To see it: %s", shell.Line("monsterm", "replay", o.File))
	case save.IsSave(o.File) && o.Level != 0:
		return nil, place.Errorf("--level is for a collection, and this is a save").Fix("Leave it out.")
	case save.IsSave(o.File):
		return loadSave(o)
	}
	project, file, err := content.Locate(o.Disk, o.File, o.Dir, o.Embedded...)
	if err != nil {
		return nil, err
	}
	project.Permit(o.Set)
	return LoadMap(project, file, o)
}

// LoadMap is Load for a map that has been found already.
func LoadMap(project *content.Project, file content.File, o Options) (*Setup, error) {
	level, err := mapfile.ReadChoice(project, file, o.choice())
	if err != nil {
		return nil, err
	}
	s := &Setup{Options: o, Project: project, Map: level}
	if o.Duel != nil {
		return s.setUpDuel()
	}
	if err := s.findGame(o.Game); err != nil {
		return nil, err
	}
	if s.gameScript.name == mapfile.SokobanGame && !level.HasGoal() {
		s.Warnings = append(s.Warnings, file.Name+" has no goal, since a dot is floor in a map. "+
			`Put "." = "goal" in its [legend], or save it as an .xsb file.`)
	}
	return s.loadScripts(level.Cast())
}

func (o Options) choice() mapfile.Choice {
	return mapfile.Choice{Level: o.Level, Game: o.Game, Settings: o.Set}
}

// findGame reads the game that --game names, or for "" the map's own.
func (s *Setup) findGame(game string) (err error) {
	if game == "" {
		s.gameScript.File, err = s.Map.Game()
	} else {
		s.gameScript.File, err = s.Project.ReadGame(game)
		err = fault.Place{File: "--game " + game}.Or(err)
	}
	scripts := s.Project.Scripts()
	for _, path := range slices.Sorted(maps.Keys(scripts)) {
		if scripts[path].File == s.gameScript.File {
			entry, _ := s.Project.Lookup(content.Games, path)
			s.gameScript.name = entry.Name
			return err
		}
	}
	s.gameScript.path = game
	return err
}

// loadScripts loads the game, the scripts of some races, and some more effects.
// In a reload, s.runtime is at first the runtime that is being replaced.
func (s *Setup) loadScripts(cast []*kinds.Kind, effects ...string) (*Setup, error) {
	old := s.runtime
	s.runtime = script.New(s.Project, s.Map, s.Limits, s.print)
	if old != nil {
		s.runtime.ReuseParsed(old)
	}
	s.runtime.Forbid(s.without)
	var err error
	s.game, err = s.runtime.Game(s.gameScript.File)
	s.loadErr = fault.Join(err, s.runtime.LoadMinds(cast), s.runtime.LoadEffects(effects))
	if !fault.InScripts(s.loadErr) {
		return nil, s.loadErr
	}
	return s, s.loadErr
}

func (o Options) print(line string) {
	if o.Print != nil {
		o.Print(line)
	}
}

// FromSave reports whether its runs go on from a save, so that a seed means nothing to them.
func (s *Setup) FromSave() bool { return s.saved != nil }

// Afresh returns the options that open the map itself. File is "" for a save whose map is not known.
func (s *Setup) Afresh() Options {
	if !s.FromSave() {
		return s.Options
	}
	o := Options{
		Disk:     s.Disk,
		Dir:      s.Project.Dir,
		Level:    s.Map.Level,
		Limits:   s.Limits,
		Embedded: s.Embedded,
		Print:    s.Print,
	}
	if s.gameScript.name == "" {
		return o
	}
	isLevel := s.Map.Levels > 0
	if isLevel {
		o.Game = s.gameScript.name // The game may be all that makes the file a collection.
	}
	beside := filepath.Join(filepath.Dir(s.File), filepath.Base(s.Map.Name))
	if example := s.Project.Example; example != "" {
		o.File = content.ExampleArgument(s.Disk, example, s.Map.Name, o.Dir, s.Embedded...)
	} else if entry, ok := s.Project.Lookup(content.Maps, s.Map.Name); ok {
		o.File = entry.Name
	} else if _, err := s.Disk.Stat(beside); err == nil && (isLevel || content.Maps.Holds(beside)) {
		o.File = beside
	}
	return o
}

// Levels returns the titles of a collection's levels.
func Levels(o Options) ([]string, error) {
	file, choice, err := o.collection()
	if err != nil {
		return nil, err
	}
	titles := choice.Levels(file)
	if titles == nil {
		return nil, fault.Place{File: o.File}.Errorf("there are no levels in this file")
	}
	return titles, nil
}

// collection returns the file that has the levels, and how to read it. A test names its own file and game.
func (o Options) collection() (content.File, mapfile.Choice, error) {
	if !content.IsTest(o.File) {
		_, file, err := content.Locate(o.Disk, o.File, o.Dir, o.Embedded...)
		return file, o.choice(), err
	}
	setup, err := Load(o)
	if err != nil {
		return content.File{}, mapfile.Choice{}, err
	}
	return setup.Map.File, mapfile.Choice{Game: setup.gameScript.Name}, nil
}

// GameName is the name of one of the project's games, or "" for a script from elsewhere.
func (s *Setup) GameName() string { return s.gameScript.name }

// Prompt is what the game wants line mode to ask, or "".
func (s *Setup) Prompt() string { return s.game.Prompt() }

// AllowsDebugging is false for a game that is to be handed to a player.
func (s *Setup) AllowsDebugging() bool { return s.game.AllowsDebugging() }

// TakesClicks reports whether the game has a game.on_click.
func (s *Setup) TakesClicks() bool { return s.game.TakesClicks() }

// GameKeys are the game's own keys, for the key bar and the help.
func (s *Setup) GameKeys() []script.KeyHint { return s.game.Keys() }

// AllWarnings are the Warnings, and those about the map and its settings.
func (s *Setup) AllWarnings() []string {
	ownGame := s.Game == "" && s.Duel == nil
	return slices.Concat(s.Warnings, lint.Warnings(s.Map, s.gameScript.File, s.Set, ownGame))
}
