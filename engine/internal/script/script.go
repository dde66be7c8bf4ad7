package script

import (
	"iter"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// script is one loaded file. It is the sandbox's Host and Reviewer; the methods of those that deal in Lua's values
// are in the adaptor.
type script struct {
	rt       *Runtime
	program  *rewrite.Program
	mindName string // "" unless it is a mind
	vm       *sandbox.VM
	ctx      api.Context
	growth   int64  // of the budget; see growBudget
	trace    *trace // nil unless the running monster is traced

	adaptor
}

// load runs a program's top level. The script is returned even if that fails, to be reviewed.
func (rt *Runtime) load(program *rewrite.Program, role api.Role, mindName string) (*script, error) {
	s := rt.newScript(program, role, mindName)
	err := s.vm.Load(program)
	if err == nil && s.whyInterpreted() == "" {
		s.vm.Compile()
	}
	return s, err
}

// whyInterpreted is "" for a script that is compiled. The compiler takes all of Lua, once the top level is frozen.
func (s *script) whyInterpreted() string {
	switch {
	case s.rt.limits.Interpret:
		return "--interpret was given"
	case s.ctx.Role == api.Test:
		return "a test may change the locals of its top level"
	}
	return ""
}

func (rt *Runtime) newScript(program *rewrite.Program, role api.Role, mindName string) *script {
	s := &script{rt: rt, program: program, mindName: mindName}
	s.vm = sandbox.New(s, rt.limits)
	s.ctx = api.Context{Env: &rt.env, Machine: s.vm, Role: role, Spawned: s.followPlayer}
	s.initAdaptor()
	return s
}

// enter gets ready for a call about the world w. me is the monster that is to think, or nil.
func (s *script) enter(w *engine.World, me *engine.Monster) {
	s.ctx.Enter(w, me)
	if s.ctx.Role == api.Game || s.ctx.Role == api.Test {
		s.growBudget(w)
	}
	s.resetAdaptor()
}

func (s *script) Names() iter.Seq[string] { return s.ctx.Names() }

func (s *script) IsName(word string) bool { return s.ctx.IsName(word) }

func (s *script) WhyNil(expression string) string { return s.ctx.WhyNil(expression) }

func (s *script) Random() *portable.Random { return s.ctx.Random() }

func (s *script) Memory() string { return s.ctx.MemoryName() }

func (s *script) Module(name string) (*rewrite.Program, error) {
	return s.rt.compile(content.Modules, s.rt.env.Project.ModuleFor(s.mindName, name))
}

func (s *script) Print(line string) {
	if s.ctx.Canvas != nil {
		s.vm.Allocate(32 * int64(min(len(line), api.MaxPrinted)))
		s.ctx.Canvas.Print(api.Sanitize(line))
	} else if !s.rt.observer.Mute {
		s.rt.print(api.Sanitize(line))
	}
}

// inScript marks an error that was found outside a call as a fault of the script.
func inScript(e *fault.Error) *fault.Error {
	e.Script = true
	return e
}
