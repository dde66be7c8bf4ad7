package engine_test

import (
	"strings"
	"testing"

	"monsterm/engine"
)

var terrains = map[rune]*engine.Terrain{
	'#': {Name: "wall", Char: '#', Blocks: engine.BlocksAll, Opaque: true, HP: 5},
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
	r.Char = char
	if mind != nil {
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
	'p': race('p', toPlayer((*engine.World).PathTo)),
	'f': race('f', toPlayer((*engine.World).Flee)),
	'o': race('o', nil),
	'>': race('>', always(1, 0)),
	'<': race('<', always(-1, 0)),
	'F': race('F', always(1, 0), speed(200)),
	'Q': race('Q', always(1, 0), speed(150)),
	'S': race('S', always(1, 0), speed(50)),
	'g': race('g', always(1, 0), func(r *engine.Race) { r.Solid = false }),
	's': race('s', always(1, 0), func(r *engine.Race) { r.Passes = []string{"web"} }),
}

var items = map[rune]*engine.ItemKind{
	',': {Name: "dust", Char: ',', Size: 1, HP: 1},
	'C': {Name: "carrot", Char: 'C', Size: 2, HP: 2, Food: 4},
	'c': {Name: "cake", Char: 'c', Size: 2, HP: 5, Food: 12},
}

// toPlayer makes a mind of a tactic.
func toPlayer(tactic func(*engine.World, *engine.Monster, engine.Point) (engine.Action, engine.Reason)) engine.MindFunc {
	return func(w *engine.World, me *engine.Monster) engine.Action {
		action, _ := tactic(w, me, w.Player().Pos())
		return action
	}
}

// build makes the world of a picture, whose rows are split by white space.
func build(t testing.TB, c engine.Config, picture string) *engine.World {
	t.Helper()
	rows := strings.Fields(picture)
	c.Width, c.Height = len(rows[0]), len(rows)
	w, err := engine.NewWorld(c)
	for y, row := range rows {
		for x, symbol := range row {
			p := at(x+1, y+1)
			if err == nil && terrains[symbol] != nil {
				err = w.SetTerrain(p, terrains[symbol])
			} else if err == nil && items[symbol] != nil {
				_, err = w.SpawnItem(items[symbol], p)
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
			} else if it := w.TopItem(at(x+1, y+1)); it != nil {
				char = it.Kind().Char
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

func step(t testing.TB, w *engine.World, action engine.Action) string {
	t.Helper()
	if err := w.Step(action); err != nil {
		t.Fatal(err)
	}
	return lastMessage(w)
}

// withPlayer builds a picture, whose player has some changes and the last id.
func withPlayer(t testing.TB, c engine.Config, picture string, change func(*engine.Race)) *engine.World {
	w := build(t, c, strings.Replace(picture, "@", ".", 1))
	player, rows := engine.NewRace(engine.PlayerRace), strings.Fields(picture)
	change(player)
	for y, row := range rows {
		if x := strings.IndexByte(row, '@'); x >= 0 {
			w.Spawn(player, at(x+1, y+1))
		}
	}
	return w
}
