package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
)

// literalCheck returns the fault of an argument that is written out, or nil.
type literalCheck func(*script, rewrite.Argument) *fault.Error

// literals are a function's checks, by the numbers of its parameters.
type literals map[int]literalCheck

// Argument reviews an argument of one of the API's functions.
func (s *script) Argument(arg rewrite.Argument) *fault.Error {
	f := functionNamed[arg.Name]
	if f == nil || f.literals[arg.Index] == nil {
		return nil
	}
	return f.literals[arg.Index](s, arg)
}

// namesKind checks the name of a kind on some folders. A fault in the kind's own file is not this script's.
func namesKind(folders *[]content.Folder) literalCheck {
	return func(s *script, arg rewrite.Argument) *fault.Error {
		if arg.Form != rewrite.FormString {
			return nil
		}
		if _, err := s.kind(arg.Text, folders); err != nil && fault.Of(err).File == "" {
			return fault.Of(err)
		}
		return nil
	}
}

func namesColor(_ *script, arg rewrite.Argument) *fault.Error {
	switch arg.Form {
	case rewrite.FormString:
		if _, err := colorNamed(arg.Text); err != nil {
			return fault.Of(err)
		}
	case rewrite.FormNumber:
		if n, _ := rewrite.ParseNumber(arg.Text); !isColor(n) {
			return wrongLiteral(arg, aColor, lua.LNumber(n))
		}
	}
	return nil
}

// isText checks a string with the test that the function itself makes. want words what passes it.
func isText(want string, passes func(string) bool) literalCheck {
	return func(_ *script, arg rewrite.Argument) *fault.Error {
		if arg.Form != rewrite.FormString || passes(arg.Text) {
			return nil
		}
		return wrongLiteral(arg, want, lua.LString(arg.Text))
	}
}

// hasOptions checks the keys of a table of options.
func hasOptions(known []string) literalCheck {
	return func(_ *script, arg rewrite.Argument) *fault.Error {
		if arg.Form != rewrite.FormKey || slices.Contains(known, arg.Text) {
			return nil
		}
		return fault.Place{}.Unknown("option", arg.Text, known)
	}
}

// wrongLiteral has the words of the error that the call would give.
func wrongLiteral(arg rewrite.Argument, want string, got lua.LValue) *fault.Error {
	return sandbox.WrongArgument(arg.Name, arg.Index, want, sandbox.Describe(got))
}

// IsName reports whether a word is that of a colour, a key or a kind, which a script must put in quotes.
func (s *script) IsName(word string) bool {
	if _, err := colorNamed(word); err == nil {
		return true
	}
	if slices.Contains(engine.NamedKeys(), engine.Key(word)) {
		return true
	}
	named := func(k *content.Kind) bool { return strings.EqualFold(k.Name, word) }
	return slices.ContainsFunc(s.level.Kinds.All(), named)
}

const aColor = "a colour: 0 to 15, or its name"

func isColor(n float64) bool { return n >= 0 && n <= 15 && n == float64(int(n)) }

func colorNamed(name string) (engine.Color, error) { return content.ParseColor(text.Shorten(name, 40)) }
