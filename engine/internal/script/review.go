package script

import (
	"errors"
	"regexp"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// ReviewMind returns every fault of a mind that shows without playing.
func (rt *Runtime) ReviewMind(name string) error {
	m := rt.mind(name)
	return errors.Join(m.loadOnce(), m.script.review())
}

// ReviewGame returns every fault of a game that shows without playing.
func (rt *Runtime) ReviewGame(file content.File) error {
	if g := rt.game; g != nil && g.script.program.Name == file.Name && g.script.program.Text == file.Text {
		rt.warnings = append(rt.warnings, g.script.bareFieldWarnings()...)
		return errors.Join(g.misspelling, g.script.review()) // Its top level has run, and printed, already.
	}
	g, err := rt.Game(file)
	if err == nil {
		rt.warnings = append(rt.warnings, g.script.bareFieldWarnings()...)
	}
	return errors.Join(err, g.script.review())
}

// ReviewRule returns every fault of an action or an effect that shows without playing.
func (rt *Runtime) ReviewRule(folder content.Folder, name string) error {
	role := api.Action
	if folder == content.Effects {
		role = api.Effect
	}
	r := rt.rule(role, name)
	if len(r.copies) == 0 {
		return r.err
	}
	if at := localCost.FindStringIndex(r.program.Text); at != nil && role == api.Action {
		line := lineAt(r.program.Text, at[0])
		const warning = ": the engine cannot see a local. If this is the action's cost in energy, take 'local' off it."
		rt.warnings = append(rt.warnings, r.program.Place(line).String()+warning)
	}
	return errors.Join(r.err, r.copies[0].review())
}

var localCost = regexp.MustCompile(`(?m)^local +` + api.CostGlobal + ` *=`)

// ReviewModule returns every fault of a module that shows without playing. It may use all that a game may.
func (rt *Runtime) ReviewModule(name string) error {
	program, err := rt.compile(content.Modules, name)
	if err != nil {
		return err
	}
	s := rt.newScript(program, api.Game, "")
	err = s.vm.LoadModule(program, content.RequiredAs(name))
	return errors.Join(err, s.review())
}

// Warnings are about what the reviews so far found doubtful, but no fault. Some may be repeated.
func (rt *Runtime) Warnings() []string { return rt.warnings }

// ReviewScenarios returns every fault of a file of tests that shows without playing.
func ReviewScenarios(project *content.Project, file content.File, limits Limits) error {
	s, err := loadScenarios(project, file, limits, func(string) {})
	return errors.Join(err, s.review())
}

// review looks through the branches that have not run. s is nil if the script did not compile.
func (s *script) review() error {
	if s == nil {
		return nil
	}
	s.rt.warnings = append(s.rt.warnings, s.vm.Warnings()...)
	return errors.Join(s.vm.Review(s)...)
}

func (s *script) Field(name, field string, write bool) *fault.Error {
	return s.ctx.ReviewField(name, field, write)
}

func (s *script) BareCall(name string) *fault.Error {
	if f := api.FunctionNamed(name); f != nil && f.Proposes() {
		return s.droppedAction(name)
	}
	return nil
}

func (s *script) droppedAction(call string) *fault.Error {
	e := fault.Errorf("%s only proposes an action, and this line throws it away", call)
	switch {
	case s.ctx.Role == api.Action:
		return e.Fix("To have it carried out: do_action(who, ...)")
	case s.ctx.Role.IsRules():
		return e.Fix("Put 'return' before it, in think or key. Elsewhere: do_action(who, ...)")
	}
	return e.Fix("Put 'return' before it.")
}

func (s *script) Argument(arg rewrite.Argument) *fault.Error {
	f := api.FunctionNamed(arg.Name)
	if f == nil || arg.Form == rewrite.FormGlobal {
		return nil
	}
	literal := api.Literal{Value: data.String(arg.Text), IsKey: arg.Form == rewrite.FormKey}
	if arg.Form == rewrite.FormNumber {
		n, _ := rewrite.ParseNumber(arg.Text)
		literal.Value = data.Number(n)
	}
	literal.Wrong = func(want string) *fault.Error {
		return sandbox.WrongArgument(arg.Name, arg.Index, want, describeLiteral(literal.Value))
	}
	return s.ctx.ReviewArgument(f, arg.Index, literal)
}
