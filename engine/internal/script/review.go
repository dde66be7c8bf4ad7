package script

import (
	"errors"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

// ReviewMind returns every fault of a mind that shows without playing.
func (rt *Runtime) ReviewMind(name string) error {
	m := rt.mind(name)
	return errors.Join(m.load(), m.script.review())
}

// ReviewGame returns every fault of a game that shows without playing.
func (rt *Runtime) ReviewGame(file content.File) error {
	if g := rt.game; g != nil && g.program.Name == file.Name && g.program.Text == file.Text {
		return errors.Join(g.slip, g.review()) // Its top level has run, and printed, already.
	}
	g, err := rt.Game(file)
	return errors.Join(err, g.script.review())
}

// ReviewModule returns every fault of a module that shows without playing. It may use all that a game may.
func (rt *Runtime) ReviewModule(name string) error {
	program, err := rt.compile(content.Modules, name)
	if err != nil {
		return err
	}
	s := rt.newScript(program, asGame, "")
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
	s.warnings = append(s.warnings, s.vm.Warnings()...)
	return errors.Join(s.vm.Review(s)...)
}

func (s *script) Field(name, field string, write bool) *fault.Error {
	switch {
	case (name == "me" || name == "player") && write:
		return s.monsterWrite(field)
	case name == "me" || name == "player":
		return monsterClass.unknown(field)
	case name == "game" && field == "param" && s.role == asMind:
		return mindReadsGameParam()
	case name == "game":
		return singleton{&gameClass, s}.misuse(field, write)
	case name == "team":
		return singleton{&teamClass, s}.misuse(field, write)
	}
	return nil
}

func (s *script) BareCall(name string) *fault.Error {
	if f := functionNamed[name]; f != nil && f.proposes() {
		return droppedAction(name)
	}
	return nil
}
