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
	game    engine.Game
}

// Load reads all that the map needs, afresh.
func Load(o Options) (*Setup, error) {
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

func (s *Setup) print(line string) {
	if s.Print != nil {
		s.Print(line)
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
		return true, r.withCommand(err, r.trail.flags(key, turn)...)
	}
	passed := r.World.Turn() > turn
	if taken = passed || r.runtime.Effects() > effects; taken {
		r.trail.add(key, passed)
	}
	return taken, nil
}

// WaitUntil waits until that turn has been played, the game ends, or a wait passes no turn.
func (r *Run) WaitUntil(turn int) error {
	for last := -1; r.World.Turn() < turn && r.World.Turn() > last && r.World.Status() == engine.Running; {
		last = r.World.Turn()
		if _, err := r.Press(engine.KeyWait); err != nil {
			return err
		}
	}
	return nil
}
