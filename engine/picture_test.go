package engine_test

import (
	"strings"
	"testing"

	"monsterm/engine"
)

var terrains = map[rune]*engine.Terrain{
	'#': {Name: "wall", Char: '#', Blocks: engine.BlocksAll, Opaque: true},
	'=': {Name: "grate", Char: '=', Blocks: engine.BlocksPlayer},
	'~': {Name: "ward", Char: '~', Blocks: engine.BlocksMonsters},
	'+': {Name: "web", Char: '+', Blocks: engine.BlocksAll},
}

func chase(w *engine.World, me *engine.Monster) engine.Action {
	by := w.Player().Pos().Sub(me.Pos()).Sgn()
	return engine.Step(by.X, by.Y)
}

func always(dx, dy int) engine.MindFunc {
	return func(*engine.World, *engine.Monster) engine.Action { return engine.Step(dx, dy) }
}

func wander(w *engine.World, me *engine.Monster) engine.Action {
	action, _ := w.Wander(me)
	return action
}

func race(char rune, mind engine.MindFunc, changes ...func(*engine.Race)) *engine.Race {
	r := engine.NewRace(string(char))
	if r.Char = char; mind != nil {
		r.Mind = mind
	}
	for _, change := range changes {
		change(r)
	}
	return r
}

func speed(n int) func(*engine.Race) { return func(r *engine.Race) { r.Speed = n } }

var races = map[rune]*engine.Race{
	'@': engine.NewRace(engine.PlayerRace),
	'b': race('b', chase),
	'&': race('&', always(1, 1)),
	'm': race('m', wander),
	'o': race('o', nil),
	'>': race('>', always(1, 0)),
	'<': race('<', always(-1, 0)),
	'F': race('F', always(1, 0), speed(200)),
	'Q': race('Q', always(1, 0), speed(150)),
	'S': race('S', always(1, 0), speed(50)),
	'g': race('g', always(1, 0), func(r *engine.Race) { r.Solid = false }),
	's': race('s', always(1, 0), func(r *engine.Race) { r.Passes = []string{"web"} }),
}

// build makes the world of a picture, whose rows are split by white space.
func build(t testing.TB, c engine.Config, picture string) *engine.World {
	t.Helper()
	rows := strings.Fields(picture)
	c.Width, c.Height = len(rows[0]), len(rows)
	w, err := engine.NewWorld(c)
	for y, row := range rows {
		for x, symbol := range row {
			if p := at(x+1, y+1); err == nil && terrains[symbol] != nil {
				err = w.SetTerrain(p, terrains[symbol])
			} else if err == nil && symbol != '.' {
				_, err = w.Spawn(races[symbol], p)
			}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func at(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

func picture(w *engine.World) string {
	rows := make([]string, w.Height())
	for y := range rows {
		for x := range w.Width() {
			char := w.TerrainAt(at(x+1, y+1)).Char
			if m := w.MonsterAt(at(x+1, y+1)); m != nil {
				char = m.Race().Char
			}
			rows[y] += string(char)
		}
	}
	return strings.Join(rows, " ")
}

func press(t testing.TB, w *engine.World, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		if err := w.Press(engine.Key(key)); err != nil {
			t.Fatal(err)
		}
	}
}

func lastMessage(w *engine.World) string {
	if messages := w.Messages(); len(messages) > 0 {
		return messages[len(messages)-1].Text
	}
	return ""
}
