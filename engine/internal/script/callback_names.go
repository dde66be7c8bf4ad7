package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/script/api"
)

// misspeltCallback finds a function that nothing calls, with nearly the name of a callback that the script lacks.
func (s *script) misspeltCallback() error {
	const hookPrefix = "on_"
	var defined, missing []string
	rightName := map[string]string{} // by what other engines call it
	for _, c := range api.CallbacksOf(s.ctx.Role) {
		if s.definesFunction(c.Name) {
			defined = append(defined, c.Name)
		} else {
			missing = append(missing, c.Name)
		}
		for _, other := range c.OtherNames {
			rightName[other] = c.Name
		}
	}
	for _, use := range s.program.Writes {
		if s.reads(use.Name) || slices.Contains(defined, use.Name) || !s.definesFunction(use.Name) {
			continue
		}
		meant := fault.Nearest(use.Name, missing)
		if slices.Contains(missing, rightName[use.Name]) {
			meant = rightName[use.Name]
		}
		if field := fieldCallback(use.Name); field != nil && strings.HasPrefix(use.Name, hookPrefix) {
			meant = field.Name
		}
		if meant != "" {
			e := s.program.Place(use.Line).Errorf("nothing calls the function '%s'", use.Name)
			return inScript(e.Fix("Did you mean '%s'?", meant))
		}
		if strings.HasPrefix(use.Name, hookPrefix) && s.ctx.Role == api.Action {
			e := s.program.Place(use.Line).
				Errorf("nothing calls the function '%s', since an action has no hooks", use.Name)
			return inScript(e.Fix("Put it in an effect, or in the game."))
		}
		if strings.HasPrefix(use.Name, hookPrefix) && rightName[use.Name] == "" {
			hooks := slices.DeleteFunc(missing, func(name string) bool { return !strings.HasPrefix(name, hookPrefix) })
			return inScript(s.program.Place(use.Line).Unknown("hook", use.Name, hooks))
		}
	}
	return nil
}

func (s *script) reads(global string) bool {
	return slices.ContainsFunc(s.program.Reads, func(read rewrite.Use) bool { return read.Name == global })
}

// fieldCallback returns the callback that is the field of game with that name, or nil.
func fieldCallback(name string) *api.Callback {
	for _, c := range api.FieldCallbacks {
		if c.Name == "game."+name {
			return c
		}
	}
	return nil
}

// bareFieldWarnings are about the functions of a game that nothing calls, and that lack only "game." to be callbacks.
// They are no faults, since a released game may have one.
func (s *script) bareFieldWarnings() (warnings []string) {
	for _, use := range s.program.Writes {
		if field := fieldCallback(use.Name); field != nil && !s.reads(use.Name) && s.definesFunction(use.Name) {
			const form = "%v: nothing calls the function '%s'. Did you mean '%s'?"
			warnings = append(warnings, fmt.Sprintf(form, s.program.Place(use.Line), use.Name, field.Name))
		}
	}
	return warnings
}

// hiddenCallback finds a callback of an action or an effect that the engine cannot see, and nothing else uses:
// a local function, or a cost in capitals.
func (s *script) hiddenCallback() error {
	source := s.program.Text
	for _, c := range api.CallbacksOf(s.ctx.Role) {
		if !s.program.Locals[c.Name] {
			continue
		}
		declared := regexp.MustCompile(`(?m)^local +function +` + c.Name + `\b`).FindStringIndex(source)
		if declared != nil && len(regexp.MustCompile(`\b`+c.Name+` *[(),]`).FindAllString(source, 2)) == 1 {
			e := s.program.Place(lineAt(source, declared[0])).Errorf("nothing calls the function '%s'", c.Name)
			return inScript(e.Fix("Take 'local' off it, so that the engine can find it."))
		}
	}
	for _, use := range s.program.Writes {
		isCost := strings.EqualFold(use.Name, api.CostGlobal) && s.ctx.Role == api.Action
		if isCost && use.Name != api.CostGlobal && !s.reads(use.Name) {
			e := s.program.Place(use.Line).Errorf("nothing reads '%s'", use.Name)
			return inScript(e.Fix("Did you mean '%s'? Lua minds letter case.", api.CostGlobal))
		}
	}
	return nil
}

// lineAt is the number of the line that has a byte of a text.
func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// missingCallbackError explains a script that loaded, and lacks a function that its sort must have.
func (s *script) missingCallbackError(declared *api.Callback, sort, example string) error {
	name := declared.Name
	e := s.program.Place(1).Errorf("this %s has no function '%s'", sort, name).Fix("Add: %s", example)
	if s.program.Locals[name] {
		e.Fix("Take 'local' off it, so that the engine can find it.")
	}
	for _, use := range s.program.Writes {
		if use.Name == name {
			e.Place = s.program.Place(use.Line)
			e.Fix("It must be a function, defined at the top level: function %s ... end", declared.Usage())
		} else if fault.Nearest(use.Name, []string{name}) != "" {
			e.Place = s.program.Place(use.Line)
			e.Fix("Did you mean '%s' for '%s'?", name, use.Name)
		}
	}
	return inScript(e)
}

// placeOfGlobal is the first line that assigns to a global.
func (s *script) placeOfGlobal(name string) fault.Place {
	for _, use := range s.program.Writes {
		if use.Name == name {
			return s.program.Place(use.Line)
		}
	}
	return s.program.Place(1)
}
