// Package script is the Lua API: it makes minds and games for the engine out
// of scripts that run in the sandbox. One table declares the API, and yields
// the bindings, the reference page, the editor's definitions and the spelling
// suggestions. The package knows no screen and no command line.
package script

import (
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
)

// Limits bound what a script may use.
type Limits = sandbox.Limits

// Runtime holds the scripts of one map, each compiled and loaded once. They
// keep no state, so it serves any number of that map's worlds, one call at a time.
// What it caches only saves time: no result, charge or error may depend on the calls that came before.
type Runtime struct {
	project *content.Project
	level   *content.Map
	limits  Limits
	print   func(line string)

	minds     map[string]*mind
	kinds     map[kindName]*content.Kind
	game      *Game
	forbidden []string
	settings  settings // of the game
	texts     textCache
	effects   int
	observer  Observer
	warnings  []string // of the reviews
}

// New gives each of the map's races the mind that its file names. A mind is
// loaded when it is first needed, so a broken one harms only those who use it.
func New(project *content.Project, level *content.Map, limits Limits, print func(line string)) *Runtime {
	rt := &Runtime{
		project: project, level: level, limits: limits.OrDefault(), print: print,
		minds: map[string]*mind{}, kinds: map[kindName]*content.Kind{},
	}
	for _, kind := range level.Kinds.All() {
		if kind.Race != nil && kind.AI() != "" {
			kind.Race.Mind = rt.mind(kind.AI())
		}
	}
	return rt
}

// LoadMinds loads those of some races, such as the ones that are on the map.
func (rt *Runtime) LoadMinds(races []*content.Kind) error {
	var faults []error
	for _, kind := range races {
		if kind.AI() != "" {
			faults = append(faults, rt.mind(kind.AI()).load())
		}
	}
	return fault.Join(faults...)
}

// Thinking names the races whose minds have been needed so far.
func (rt *Runtime) Thinking() (races []string) {
	for _, kind := range rt.level.Kinds.All() {
		if kind.Race == nil {
			continue
		}
		if m, ok := kind.Race.Mind.(*mind); ok && (m.think != nil || m.err != nil) {
			races = append(races, kind.Name)
		}
	}
	return races
}

// Effects is a count that rises whenever a script does something other than ask and answer.
func (rt *Runtime) Effects() int { return rt.effects }

func (rt *Runtime) compile(folder content.Folder, name string) (*rewrite.Program, error) {
	file, err := rt.project.Read(folder, name)
	if err != nil {
		return nil, err
	}
	return rewrite.Compile(file.Name, file.Text)
}

// kindName is a kind as a script asks for it: by name, from certain folders.
type kindName struct {
	name    string
	folders *[]content.Folder
}

var (
	anyRace    = &[]content.Folder{content.Races}
	anyItem    = &[]content.Folder{content.Items}
	anyThing   = &[]content.Folder{content.Races, content.Items}
	anyTerrain = &[]content.Folder{content.Terrains}
)

func (rt *Runtime) kind(name string, folders *[]content.Folder) (*content.Kind, error) {
	if kind := rt.kinds[kindName{name, folders}]; kind != nil {
		return kind, nil
	}
	const longest = 255 // of a file's name
	kind, err := rt.level.Kinds.Named(name[:min(len(name), longest)], *folders...)
	if err == nil && name == kind.Name {
		rt.kinds[kindName{kind.Name, folders}] = kind
	}
	return kind, err
}

// noted returns a script's fault with one more line under it.
func noted(err error, format string, args ...any) error {
	e := *fault.Of(err)
	e.Notes = append(e.Notes[:len(e.Notes):len(e.Notes)], fmt.Sprintf(format, args...))
	return &e
}
