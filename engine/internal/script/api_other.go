package script

import (
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"
	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
)

func otherFunctions() section {
	return section{"Numbers and text", "Lua's own `print` goes to the output panel, or to stderr, and `require` loads from `scripts/lib/`.", []*function{
		{
			signature: signature{name: "sgn", params: "n: number", returns: "integer", doc: "QBasic's SGN: -1, 0 or 1."},
			example:   "print(sgn(-7), sgn(0), sgn(0.5)) --> -1\t0\t1",
			pure:      true,
			run: func(_ *script, c sandbox.Call) int {
				sign := 0
				if n := c.Number(1); n > 0 {
					sign = 1
				} else if n < 0 {
					sign = -1
				}
				return c.Return(sandbox.Int(sign))
			},
		},
		{
			signature: signature{name: "rnd", params: "n: integer", returns: "integer",
				doc: "A whole number from 1 to `n`. Each monster, and the game, has a stream of its own, which `math.random` draws from too."},
			example: "if rnd(6) == 6 then\n  return wait(\"a lazy moment\")\nend",
			traced:  true,
			run: func(s *script, c sandbox.Call) int {
				if !c.Has(1) || c.Whole(1) < 1 {
					panic(c.Wrong(1, "1 or more").Fix("rnd(6) rolls a die, and math.random() gives a fraction. Check for an empty list first."))
				}
				return c.Return(sandbox.Int(1 + s.Random().Intn(c.Whole(1))))
			},
		},
		{
			signature: signature{name: "say", params: "text: string", doc: "Shows a message in the monster's name. It takes no time."},
			example:   `say("Who goes there?")`,
			run: func(s *script, c sandbox.Call) int {
				if s.me == nil {
					return s.message("", c)
				}
				return s.message(s.me.Race().Name+" says: ", c)
			},
		},
		{
			signature: signature{name: "direction", params: "k: string", returns: "integer?, integer?",
				doc: "The `dx` and `dy` that a key's name stands for, or nil. For `\"wait\"` both are 0."},
			example: "print(direction(\"upleft\")) --> -1\t-1",
			pure:    true,
			run: func(_ *script, c sandbox.Call) int {
				if by, ok := engine.Key(c.String(1)).Direction(); ok {
					return c.Return(sandbox.Int(by.X), sandbox.Int(by.Y))
				}
				return c.Return(lua.LNil)
			},
		},
		{
			signature: signature{name: "utf8_chars", params: "text: string", returns: "string[]", doc: "Splits text into characters, where Lua's own functions see bytes."},
			example:   "print(#\"hirviö\", #utf8_chars(\"hirviö\")) --> 7\t6",
			pure:      true,
			run: func(s *script, c sandbox.Call) int {
				s.vm.Allocate(64 * int64(len(c.String(1))))
				chars := strings.Split(s.composed(c), "")
				return c.Return(s.vm.List(len(chars), func(i int) lua.LValue { return lua.LString(chars[i]) }))
			},
		},
		{
			signature: signature{name: "utf8_upper", params: "text: string", returns: "string", doc: "Text in capitals, in any alphabet."},
			example:   `print(utf8_upper("hirviö")) --> HIRVIÖ`,
			pure:      true,
			run:       func(s *script, c sandbox.Call) int { return c.Return(s.vm.String(strings.ToUpper(s.composed(c)))) },
		},
		{
			signature: signature{name: "utf8_is_letter", params: "text: string", returns: "boolean", doc: "Whether the text is one letter, of any alphabet."},
			example:   "print(utf8_is_letter(\"ö\"), utf8_is_letter(\"7\"), utf8_is_letter(\"ab\")) --> true\tfalse\tfalse",
			pure:      true,
			run: func(s *script, c sandbox.Call) int {
				chars := []rune(s.composed(c))
				return c.Return(lua.LBool(len(chars) == 1 && unicode.IsLetter(chars[0])))
			},
		},
		{
			signature: signature{name: "utf8_lower", params: "text: string", returns: "string", doc: "Text in small letters, in any alphabet."},
			example:   `print(utf8_lower("HIRVIÖ")) --> hirviö`,
			pure:      true,
			run:       func(s *script, c sandbox.Call) int { return c.Return(s.vm.String(strings.ToLower(s.composed(c)))) },
		},
	}}
}

// composed is the first argument, with each accent joined to its letter.
func (s *script) composed(c sandbox.Call) string {
	s.vm.Charge(4 + 3*len(c.String(1)))
	return norm.NFC.String(c.String(1))
}

// message shows the first argument to the player.
func (s *script) message(prefix string, c sandbox.Call) int {
	c.Any(1)
	line := sanitize(c.Text(1))
	s.vm.Charge(10 + len(line))
	s.affect(c.Name())
	s.w.Say(prefix + line)
	return 0
}
