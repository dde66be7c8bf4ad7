// Package script makes minds, games and tests for the engine out of Lua scripts that run in the sandbox. It must not
// know a screen or a command line.
//
// What a script can use is declared in the package api, in Go's types. The files adaptor*.go convert those types to and
// from Lua's values, and are the only ones here that import gopher-lua. The reference page and the editors' files are
// generated from the same declarations.
package script

import (
	"cmp"
	"fmt"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// Limits bound what a script may use.
type Limits = sandbox.Limits

// Runtime holds the scripts of one map, each compiled and loaded once. They
// keep no state, so it serves any number of that map's worlds, one call at a time.
// What it caches only saves time: no result, charge or error may depend on the calls that came before.
type Runtime struct {
	env    api.Env
	limits Limits
	print  func(line string)

	minds     map[string]*mind
	rules     map[ruleKey]*rule
	game      *Game
	forbidden []string
	observer  Observer
	warnings  []string // of the reviews

	// These are the parsed scripts, by file name: this runtime's, and those of the one that it replaces.
	programs, earlier map[string]*rewrite.Program

	running *script // the innermost one, or nil
	nesting int     // how many calls of rules are under way
}

// New gives each of the map's races the mind that its file names. A mind is
// loaded when it is first needed, so a broken one harms only those who use it.
func New(project *content.Project, level *mapfile.Map, limits Limits, print func(line string)) *Runtime {
	rt := newRuntime(project, level, limits, print)
	for _, kind := range level.Kinds.All() {
		if kind.Race != nil && kind.AI() != "" {
			kind.Race.Mind = rt.mind(kind.AI())
		}
	}
	return rt
}

func newRuntime(project *content.Project, level *mapfile.Map, limits Limits, print func(line string)) *Runtime {
	limits = limits.OrDefault()
	return &Runtime{
		env:    api.Env{Project: project, Map: level, Param: level.Param, MemoryLimit: limits.Mem},
		limits: limits, print: print, minds: map[string]*mind{}, rules: map[ruleKey]*rule{},
		programs: map[string]*rewrite.Program{},
	}
}

// Forbid makes it an error for a mind or the game to call these functions of the API.
// It must be called before any script is loaded.
func (rt *Runtime) Forbid(names []string) { rt.forbidden = names }

// LoadMinds loads those of some races, such as the ones that are on the map, and their actions and effects.
func (rt *Runtime) LoadMinds(races []*kinds.Kind) error {
	var faults []error
	for _, kind := range races {
		if kind.AI() != "" {
			faults = append(faults, rt.mind(kind.AI()).loadOnce())
		}
		if kind.Race != nil {
			faults = append(faults, rt.loadRules(api.Action, kind.Race.Actions), rt.LoadEffects(kind.Race.Effects))
		}
	}
	return fault.Join(faults...)
}

// LoadEffects loads some effects, such as those that monsters have in a save.
func (rt *Runtime) LoadEffects(names []string) error { return rt.loadRules(api.Effect, names) }

func (rt *Runtime) loadRules(role api.Role, names []string) error {
	var faults []error
	for _, name := range names {
		faults = append(faults, rt.rule(role, name).err)
	}
	return fault.Join(faults...)
}

// LoadedRule names an action or an effect that has been needed.
type LoadedRule struct {
	Folder content.Folder
	Name   string
}

// LoadedRules are the actions and effects that have been needed so far, in alphabetical order.
func (rt *Runtime) LoadedRules() (loaded []LoadedRule) {
	for key := range rt.rules {
		loaded = append(loaded, LoadedRule{ruleFolders[key.role], key.name})
	}
	slices.SortFunc(loaded, func(a, b LoadedRule) int {
		return cmp.Compare(a.Folder.Path(a.Name), b.Folder.Path(b.Name))
	})
	return loaded
}

// LoadedRaces names the races whose minds have been needed so far.
func (rt *Runtime) LoadedRaces() (races []string) {
	for _, kind := range rt.env.Map.Kinds.All() {
		if kind.Race == nil {
			continue
		}
		if m, ok := kind.Race.Mind.(*mind); ok && m.tried() {
			races = append(races, kind.Name)
		}
	}
	return races
}

// Changes is a count that rises whenever a script does something other than ask and answer.
func (rt *Runtime) Changes() int { return rt.env.Changes }

func (rt *Runtime) compile(folder content.Folder, name string) (*rewrite.Program, error) {
	file, err := rt.env.Project.Read(folder, name)
	if err != nil {
		return nil, err
	}
	return rt.parse(file)
}

// ReuseParsed lets this runtime use what another has parsed, for each script whose text is the same.
func (rt *Runtime) ReuseParsed(old *Runtime) { rt.earlier = old.programs }

// parse returns a file's program, and parses the file only if its text is new.
func (rt *Runtime) parse(file content.File) (*rewrite.Program, error) {
	program := cmp.Or(rt.programs[file.Name], rt.earlier[file.Name])
	if program == nil || program.Text != file.Text {
		var err error
		if program, err = rewrite.Compile(file.Name, file.Text); err != nil {
			return nil, err
		}
	}
	rt.programs[file.Name] = program
	return program, nil
}

// withNote returns a script's fault with one more line under it.
func withNote(err error, format string, args ...any) error {
	e := *fault.Of(err)
	e.Notes = append(e.Notes[:len(e.Notes):len(e.Notes)], fmt.Sprintf(format, args...))
	return &e
}
