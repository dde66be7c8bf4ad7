package script

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/canvas"
)

func debugFunctions() section {
	return section{"Debugging", "These speak to [the inspector](debugging.md) and [the lab](lab.md), and change nothing in a run.", []*function{
		{
			signature: signature{name: "mark", params: "place: Place?, char?: string, color?: integer|string",
				doc: "Marks a cell while the monster is being inspected, or in a game's `draw` always: with `*` in light magenta, unless told otherwise. A nil or dead place marks nothing."},
			example:  "for _, cell in ipairs(line(me, player)) do\n  mark(cell, \"+\", \"yellow\")\nend",
			literals: literals{2: isText(oneCharacter, isOneCharacter), 3: namesColor},
			run:      mark,
		},
		{
			signature: signature{name: "measure", params: "name: string, value: number|boolean|string", doc: "Notes a value for a column of a sweep, and for `run --format json`. The last one of each name stands."},
			example:   `measure("gap", distance(me, player))`,
			literals:  literals{1: isText(aMeasureName, isMeasureName)},
			run:       measure,
		},
		{
			signature: signature{name: "pause", params: "note?: string", doc: "Pauses `play` at the end of this turn, and opens the inspector on the monster. Without a screen it does nothing."},
			example:   "if me.hp < 2 then\n  pause(\"nearly dead\")\nend",
			run: func(s *script, c sandbox.Call) int {
				note, who := "", 0
				if c.Has(1) {
					note = c.String(1)
				}
				if s.me != nil {
					who = s.me.ID()
				}
				if s.vm.Charge(50); s.observer.Pause != nil && s.canvas == nil {
					s.observer.Pause(who, s.vm.Place(), sanitize(text.Shorten(note, 100)))
				}
				return 0
			},
		},
	}}
}

const aMeasureName = "a short name on one line"

func isMeasureName(name string) bool {
	const longest = 60
	if name == "" || len(name) > longest {
		return false
	}
	return strings.TrimSpace(text.Safe(name)) == name && !strings.ContainsAny(name, "\t\n")
}

func measure(s *script, c sandbox.Call) int {
	const mostNames, longestText = 100, 200
	name := c.String(1)
	if !isMeasureName(name) {
		panic(c.Wrong(1, aMeasureName))
	}
	var value data.Value
	switch v := c.Get(2).(type) {
	case lua.LBool:
		value = data.Bool(bool(v))
	case lua.LString:
		value = data.String(sanitize(text.Shorten(string(v), longestText)))
	case lua.LNumber:
		if n := float64(v); !math.IsNaN(n) && !math.IsInf(n, 0) {
			value = data.Number(n)
		}
	}
	if value.Kind() == data.KindNil {
		panic(c.Wrong(2, "a finite number, a boolean or a string"))
	}
	s.affect(c.Name())
	s.vm.Charge(20)
	if s.w.Measure(strings.Clone(name), value); s.w.Measures().Count() > mostNames {
		panic(fault.Errorf("there are more than %d measures", mostNames).Fix("Each name is a column, so keep to a few."))
	}
	return 0
}

const oneCharacter = "one character"

// firstCells are the characters that a string starts with, as the screen shows them.
func firstCells(s string) []rune { return text.Cells(text.Shorten(s, 8)) }

func isOneCharacter(s string) bool { return len(firstCells(s)) == 1 }

func mark(s *script, c sandbox.Call) int {
	p, none := s.target(c, 1)
	m := canvas.Cell{At: p, Char: '*', Fore: engine.LightMagenta}
	if c.Has(2) {
		chars := firstCells(c.String(2))
		if len(chars) != 1 {
			panic(c.Wrong(2, oneCharacter))
		}
		m.Char = chars[0]
	}
	if c.Has(3) {
		m.Fore = colorArgument(c, 3)
	}
	if s.vm.Allocate(64); s.trace != nil && none == "" {
		s.trace.Marks = append(s.trace.Marks, m)
	} else if s.canvas != nil && none == "" {
		s.canvas.Marks = append(s.canvas.Marks, m)
	}
	return 0
}

// colorArgument reads one of QBasic's numbers, or its name.
func colorArgument(c sandbox.Call, i int) engine.Color {
	if n, ok := c.Get(i).(lua.LNumber); ok && isColor(float64(n)) {
		return engine.Color(n)
	}
	name, ok := c.Get(i).(lua.LString)
	if !ok {
		panic(c.Wrong(i, aColor))
	}
	c.VM.Charge(20)
	color, err := colorNamed(string(name))
	if err != nil {
		panic(fault.Of(err))
	}
	return color
}
