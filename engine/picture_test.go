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
	'%': {Name: "mud", Char: '%', Cost: 300},
	'_': {Name: "road", Char: '_', Cost: 50},
	'|': {Name: "glass", Char: '|', Blocks: engine.BlocksAll, StopsShots: true},
	'L': {Name: "locked door", Char: 'L', Blocks: engine.BlocksAll, Opens: door},
	'W': {Name: "shutter", Char: 'W', Blocks: engine.BlocksAll, Opens: window},
	'w': window,
	'D': door,
	'/': doorway,
}

var (
	doorway = &engine.Terrain{Name: "doorway", Char: '/'}
	window  = &engine.Terrain{Name: "window", Char: 'w', Blocks: engine.BlocksAll}
	door    = &engine.Terrain{
		Name: "door", Char: 'D', Blocks: engine.BlocksAll, Opaque: true, StopsShots: true, Opens: doorway,
	}
)

func chase(w *engine.World, me *engine.Monster) engine.Action {
	by := w.Player().Pos().Sub(me.Pos()).Sgn()
	return engine.Step(by.X, by.Y)
}

// always makes a mind that tries one action in every turn.
func always(action engine.Action) engine.MindFunc {
	return func(*engine.World, *engine.Monster) engine.Action { return action }
}

var stepRight = engine.Step(1, 0)

func wander(w *engine.World, me *engine.Monster) engine.Action {
	action, _ := w.Wander(me)
	return action
}

// race makes a race that is named for its symbol. Without a mind it stands still.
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

func damage(n int) func(*engine.Race) { return func(r *engine.Race) { r.Damage = n } }

func opensDoors(r *engine.Race) { r.OpensDoors = true }

// haunts makes a ghost, which passes through doors.
func haunts(r *engine.Race) {
	r.Passes = []string{"door", "shutter"}
	r.Solid = false
}

func neverMisses(r *engine.Race) { r.Attack = 100 }

// thief lets a race try the actions that others are refused outright.
func thief(r *engine.Race) {
	r.Steals = true
	r.Breeds = true
	r.Solid = false
	r.Range = 3
}

// races are those that a picture can show, by symbol.
var races = map[rune]*engine.Race{
	'@': engine.NewRace(engine.PlayerRace),
	'b': race('b', chase),
	'&': race('&', always(engine.Step(1, 1))),
	'm': race('m', wander),
	'p': race('p', toPlayer((*engine.World).PathTo)),
	'f': race('f', toPlayer((*engine.World).Flee)),
	'k': race('k', toPlayer((*engine.World).PathTo), opensDoors),
	'r': race('r', toPlayer((*engine.World).Flee), opensDoors),
	'h': race('h', toPlayer((*engine.World).PathTo), opensDoors, haunts),
	'o': race('o', nil),
	'x': race('x', anyAction, damage(2)),
	't': race('t', anyAction, thief),
	'>': race('>', always(stepRight)),
	'<': race('<', always(engine.Step(-1, 0))),
	'F': race('F', always(stepRight), speed(200)),
	'Q': race('Q', always(stepRight), speed(150)),
	'S': race('S', always(stepRight), speed(50)),
	'g': race('g', always(stepRight), func(r *engine.Race) { r.Solid = false }),
	's': race('s', always(stepRight), func(r *engine.Race) { r.Passes = []string{"web"} }),
}

var items = map[rune]*engine.ItemKind{
	',': {Name: "dust", Char: ',', Size: 1, HP: 1},
	'C': {Name: "carrot", Char: 'C', Size: 2, HP: 2, Food: 4},
	'c': {Name: "cake", Char: 'c', Size: 2, HP: 5, Food: 12},
}

// placeTactic is a tactic that is aimed at a cell, such as PathTo.
type placeTactic func(*engine.World, *engine.Monster, engine.Point) (engine.Action, engine.Reason)

// toPlayer makes a mind that aims a tactic at the player.
func toPlayer(tactic placeTactic) engine.MindFunc {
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
	if err != nil {
		t.Fatal(err)
	}
	for y, row := range rows {
		for x, symbol := range row {
			p := at(x+1, y+1)
			switch {
			case terrains[symbol] != nil:
				err = w.SetTerrain(p, terrains[symbol])
			case items[symbol] != nil:
				_, err = w.SpawnItem(items[symbol], p)
			case symbol != '.':
				_, err = w.Spawn(races[symbol], p)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return w
}

func at(x, y int) engine.Point { return engine.Point{X: x, Y: y} }

// allCells lists a world's cells, row by row.
func allCells(w *engine.World) (cells []engine.Point) {
	for y := range w.Height() {
		for x := range w.Width() {
			cells = append(cells, at(x+1, y+1))
		}
	}
	return cells
}

// picture draws a world in the form that build reads.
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

// step plays a turn, and returns the latest message, which may be from an earlier turn.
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
	player := engine.NewRace(engine.PlayerRace)
	change(player)
	for y, row := range strings.Fields(picture) {
		if x := strings.IndexByte(row, '@'); x >= 0 {
			w.Spawn(player, at(x+1, y+1))
		}
	}
	return w
}
