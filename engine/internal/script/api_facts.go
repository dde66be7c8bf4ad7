package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/canvas"
)

func testFunctions() section {
	const draws = "test {name = \"the word is hidden\", map = \"hangman\", set = \"param.word=cat\", turns = 0,\n  finally = function() return "
	return section{"For tests", "These are for [`*_test.lua` files](testing.md). A test's functions may ask all that a game may, and change nothing.", []*function{
		{
			signature: signature{name: "test", params: "scenario: Scenario", only: asTest, doc: "Declares a test."},
			example:   "test {name = \"the bat closes in\", map = \"@..b\", turns = 2, expect = \"@b..\"}",
			pure:      true,
			run:       declareScenario,
		},
		{
			signature: signature{name: "must", params: "condition: any, complaint: string", returns: "boolean", only: asTest,
				doc: "Returns whether the condition holds. If not, the failure is told in the complaint's words."},
			example: "test {name = \"it lives\", map = \"@b\",\n  always = function() return must(player.hp > 0, \"The player died.\") end}",
			run: func(s *script, c sandbox.Call) int {
				if complaint := c.String(2); !lua.LVAsBool(c.Get(1)) {
					s.complaint = sanitize(complaint)
				}
				return c.Return(lua.LBool(lua.LVAsBool(c.Get(1))))
			},
		},
		{
			signature: signature{name: "was", params: "who: Monster", returns: "Cell", only: asTest, doc: "Where a monster stood before the latest key or turn. For one that was not there yet, where it stands."},
			example:   "test {name = \"a cell at a time\", map = \"@...b\",\n  always = function() return distance(monsters()[1], was(monsters()[1])) <= 1 end}",
			run: func(s *script, c sandbox.Call) int {
				m := s.living(c, 1)
				if p, known := s.before[m.ID()]; known {
					return c.Return(s.cellValue(p))
				}
				return c.Return(s.cellValue(m.Pos()))
			},
		},
		{
			signature: signature{name: "said", params: "text: string", returns: "boolean", only: asTest, doc: "Whether one of the last 100 messages has this text in it."},
			example:   "test {name = \"walls hurt\", map = \"@#\", keys = \"right\",\n  finally = function() return said(\"Ouch\") end}",
			run: func(s *script, c sandbox.Call) int {
				s.vm.Charge(1000)
				return c.Return(lua.LBool(slices.ContainsFunc(s.w.Messages(), func(m engine.Message) bool { return strings.Contains(m.Text, c.String(1)) })))
			},
		},
		{
			signature: signature{name: "drawn", params: "char: string", returns: "{x: integer, y: integer, color: integer}[]", only: asTest,
				doc: "Each place of the screen that the game's `draw` leaves this character in, " +
					"by `print` or by `mark`, in reading order. A mark counts at its cell of the map."},
			example: draws + "drawn(\"_\")[1].x == 17 end}",
			run:     drawn,
		},
	}}
}

func drawn(s *script, c sandbox.Call) int {
	if s.game == nil {
		return c.Return(s.vm.List(0, nil))
	}
	s.vm.Charge(10_000)
	drawing, err := s.game.Draw(s.w)
	if err != nil {
		panic(fault.Of(err))
	}
	var cells []canvas.Cell
	if drawing != nil {
		cells = slices.DeleteFunc(drawing.Uppermost(s.w.Width(), s.w.Height()), func(cell canvas.Cell) bool { return string(cell.Char) != c.String(1) })
	}
	return c.Return(s.vm.List(len(cells), func(i int) lua.LValue {
		place := s.cellValue(cells[i].At).(*lua.LTable)
		place.RawSetString("color", sandbox.Int(int(cells[i].Fore)))
		return place
	}))
}

// Forbid makes it an error for a mind or the game to call these functions of the API. It comes before any script is loaded.
func (rt *Runtime) Forbid(names []string) { rt.forbidden = names }

// Forbidden returns what Forbid was given.
func (rt *Runtime) Forbidden() []string { return rt.forbidden }

func (s *script) forbid(name string) lua.LValue {
	return s.vm.Function(name, func(sandbox.Call) int {
		panic(fault.Errorf("this is to be done without the built-in '%s'", name).Fix("Write that part yourself."))
	})
}

// Places are where the monsters stand, by id.
type Places map[int]engine.Point

// Remember returns what was() will tell after the next step, or nil if the test's file never asks.
func (sc *Scenario) Remember(w *engine.World) Places {
	if !sc.looksBack {
		return nil
	}
	places := Places{}
	for m := range w.Monsters() {
		places[m.ID()] = m.Pos()
	}
	if p := w.Player(); p != nil {
		places[p.ID()] = p.Pos()
	}
	return places
}
