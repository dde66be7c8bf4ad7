// Package sim puts a run together: it has content read a map, has script load
// its Lua, and feeds keys to the engine. Everything that plays a map, with a
// screen or without, goes through it. It draws nothing.
package sim

import (
	"io/fs"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/script"
)

// Options say what to play.
type Options struct {
	File     string   // a map's name, or a path
	Case     int      // which of its tests, from 1, if File is a file of tests
	Dir      string   // the project; "" finds it from File
	Game     string   // in place of the map's own
	Set      []string // each is KEY=VALUE
	Limits   script.Limits
	Embedded []fs.FS           // a program's own files, over the built-in ones
	Print    func(line string) // takes what scripts print; nil drops it
}

// Setup is a map with its scripts loaded. It starts any number of runs, to be played one call at a time.
type Setup struct {
	Options
	Project *content.Project
	Map     *content.Map
	runtime *script.Runtime
	game    *script.Game
}

// Load reads all that the map needs, afresh.
func Load(o Options) (*Setup, error) {
	if content.IsTest(o.File) {
		return loadCase(o)
	} else if o.Case != 0 {
		return nil, fault.Place{File: o.File}.Errorf("--case is for a file of tests, and this is a map").Fix("Leave it out.")
	}
	project, file, err := content.Locate(o.File, o.Dir, o.Embedded...)
	if err != nil {
		return nil, err
	}
	return LoadMap(project, file, o)
}

// LoadMap is Load for a map that has been found already.
func LoadMap(project *content.Project, file content.File, o Options) (*Setup, error) {
	level, err := project.ReadMap(file, o.Set)
	if err != nil {
		return nil, err
	}
	s := &Setup{Options: o, Project: project, Map: level}
	s.runtime = script.New(project, level, o.Limits, s.print)
	rules, err := s.gameFile()
	if err != nil {
		return nil, err
	}
	s.game, err = s.runtime.Game(rules)
	if err := fault.Join(err, s.runtime.LoadCast()); err != nil {
		return nil, err
	}
	return s, nil
}

func (o Options) print(line string) {
	if o.Print != nil {
		o.Print(line)
	}
}

func (s *Setup) gameFile() (content.File, error) {
	if s.Game == "" {
		return s.Map.Game()
	}
	file, err := s.Project.ReadGame(s.Game)
	return file, fault.Place{File: "--game " + s.Game}.Or(err)
}

// Run is one world being played.
type Run struct {
	*Setup
	World *engine.World
	trail trail
}

// Start builds the world for a seed, and lets the game begin.
func (s *Setup) Start(seed uint64) (*Run, error) {
	w, err := s.Map.Build(seed)
	if err != nil {
		return nil, err
	}
	r := &Run{Setup: s, World: w}
	if err := w.Start(s.game); err != nil {
		return nil, r.withCommand(err, "--turns", "0")
	}
	return r, nil
}

// Press hands the game a key. taken is false if the game did nothing at all with it.
func (r *Run) Press(key engine.Key) (taken bool, err error) {
	turn, effects := r.World.Turn(), r.runtime.Effects()
	if err = r.World.Press(key); err != nil {
		return true, r.withCommand(err, r.trail.with(key).flags(turn+1)...)
	}
	passed := r.World.Turn() > turn
	if taken = passed || r.runtime.Effects() > effects; taken {
		r.trail.add(key, passed)
	}
	return taken, nil
}

// DefaultTurns is the length of a run that has neither keys nor turns.
const DefaultTurns = 100

// Follow presses the keys, and then waits until so many turns have been played
// in all, the game ends, or a wait passes no turn. watch, which may be nil, is
// called at the start and after each key, and may stop the run.
func (r *Run) Follow(keys Keys, turns int, watch func() (goOn bool)) error {
	stop := func() bool { return watch != nil && !watch() }
	if stop() {
		return nil
	}
	for key := range keys.All() {
		if _, err := r.Press(key); err != nil || stop() {
			return err
		}
	}
	for last := -1; r.World.Turn() < turns && r.World.Turn() > last && r.World.Status() == engine.Running; {
		last = r.World.Turn()
		if _, err := r.Press(engine.KeyWait); err != nil || stop() {
			return err
		}
	}
	return nil
}

// GameKeys are the game's own keys, for the key bar and the help.
func (s *Setup) GameKeys() []script.KeyHint { return s.game.Keys() }
