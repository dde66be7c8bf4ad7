package session

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/state"
)

// field is one value in a state, with all that a test needs to know of it.
type field struct {
	path   string // such as "Area.Monsters.Route.Queue"
	value  reflect.Value
	hashed bool
}

// fieldsOf finds every field by reflection, so that it also finds those that are added later.
// A list of structs stands for all its elements, of which each call takes the one at that index, or the last.
func fieldsOf(s *state.World, index int) (all []field) {
	var walk func(f field)
	walk = func(f field) {
		switch of := f.value.Type(); {
		case of.Kind() == reflect.Pointer: // Copies of a state share what it points to, so it gets one of its own.
			own := reflect.New(of.Elem())
			if !f.value.IsNil() {
				own.Elem().Set(f.value.Elem())
			}
			f.value.Set(own)
			walk(field{f.path, own.Elem(), f.hashed})
		case of.Kind() == reflect.Slice && isRecord(of.Elem()):
			own := reflect.MakeSlice(of, max(1, f.value.Len()), max(1, f.value.Len()))
			reflect.Copy(own, f.value)
			f.value.Set(own)
			walk(field{f.path, f.value.Index(min(index, f.value.Len()-1)), f.hashed})
		case isRecord(of):
			for i := range of.NumField() {
				hashed := f.hashed && of.Field(i).Tag.Get("hash") != "-"
				walk(field{f.path + "." + of.Field(i).Name, f.value.Field(i), hashed})
			}
		default:
			all = append(all, f)
		}
	}
	walk(field{"", reflect.ValueOf(s).Elem(), true})
	return all
}

// isRecord reports whether a type is a struct of fields, and not one value such as a table.
func isRecord(of reflect.Type) bool {
	return of.Kind() == reflect.Struct && of != reflect.TypeFor[data.Table]() && of != reflect.TypeFor[state.Reason]()
}

// valuesByPath has each value of a state as text, so that two states can be compared.
func valuesByPath(s state.World) map[string]string {
	words := map[string]string{}
	var walk func(path string, value reflect.Value)
	walk = func(path string, value reflect.Value) {
		switch of := value.Type(); {
		case of.Kind() == reflect.Pointer:
			if !value.IsNil() {
				walk(path, value.Elem())
			}
		case of.Kind() == reflect.Slice && (isRecord(of.Elem()) || of.Elem().Kind() == reflect.Pointer):
			for i := range value.Len() {
				walk(fmt.Sprintf("%s[%d]", path, i), value.Index(i))
			}
		case isRecord(of):
			for i := range of.NumField() {
				walk(path+"."+of.Field(i).Name, value.Field(i))
			}
		case of == reflect.TypeFor[data.Table]():
			spelt, _ := value.Interface().(data.Table).MarshalJSON()
			words[path] = string(spelt)
		default:
			words[path] = fmt.Sprint(value.Interface())
		}
	}
	walk("", reflect.ValueOf(s))
	return words
}

// sampleNames are what a string is changed to. A field that takes only certain names finds one here.
var sampleNames = []string{"dragon", "carrot", "water", "wall", "attack", "zebra"}

// changesOf returns some other values for a field, by its type alone.
func changesOf(value reflect.Value) (changes []reflect.Value) {
	add := func(set func(changed reflect.Value)) {
		changed := reflect.New(value.Type()).Elem()
		set(changed)
		changes = append(changes, changed)
	}
	switch old := value.Interface().(type) {
	case data.Table:
		return []reflect.Value{reflect.ValueOf(old.With(data.String("added"), data.Number(1)))}
	case []*state.LeftArea: // They have the present area's fields, which are each tried there.
		left := *old[0]
		left.Monsters = slices.Clone(left.Monsters)
		left.Monsters[0].HP--
		return []reflect.Value{reflect.ValueOf([]*state.LeftArea{&left})}
	case state.Reason:
		return []reflect.Value{reflect.ValueOf(state.Reason{Text: "another reason"})}
	}
	switch {
	case value.CanInt():
		add(func(v reflect.Value) { v.SetInt(value.Int() + 1) })
		add(func(v reflect.Value) { v.SetInt(value.Int() - 1) })
	case value.CanUint():
		add(func(v reflect.Value) { v.SetUint(value.Uint() + 1) })
	case value.CanFloat():
		add(func(v reflect.Value) { v.SetFloat(value.Float() + 0.5) })
	case value.Kind() == reflect.Bool:
		add(func(v reflect.Value) { v.SetBool(!value.Bool()) })
	case value.Kind() == reflect.String:
		for _, name := range sampleNames {
			add(func(v reflect.Value) { v.SetString(name) })
		}
	case value.Len() == 0:
		for _, element := range changesOf(reflect.Zero(value.Type().Elem())) {
			changes = append(changes, reflect.Append(value, element))
		}
	default: // The last element of a list or an array is changed.
		last := value.Len() - 1
		for _, element := range changesOf(value.Index(last)) {
			add(func(v reflect.Value) {
				if v.Kind() == reflect.Slice {
					v.Set(reflect.MakeSlice(v.Type(), value.Len(), value.Len()))
				}
				reflect.Copy(v, value)
				v.Index(last).Set(element)
			})
		}
	}
	return changes
}

// linkedChanges are for the fields that cannot change unless another does.
var linkedChanges = map[string]func(*state.World){
	".Area.Width":  func(s *state.World) { resize(s, s.Width+1, s.Height) },
	".Area.Height": func(s *state.World) { resize(s, s.Width, s.Height+1) },
	".Area.Items.Layer": func(s *state.World) {
		s.Items[0].Layer, s.Items[1].Layer = s.Items[1].Layer, s.Items[0].Layer
	},
	".Area.Items.Holder": func(s *state.World) {
		s.Items[2].Holder, s.Items[2].Cell = s.Monsters[1].ID, s.Monsters[1].Cell
	},
	".Area.Monsters.Extras.Overrides.Stats": func(s *state.World) {
		extras := *s.Monsters[1].Extras
		extras.Stats = extras.Stats.With(data.String("damage"), data.Number(9))
		s.Monsters[1].Extras = &extras
	},
	".Area.Monsters.Extras.IsPlayer": func(s *state.World) {
		extras := *s.Monsters[0].Extras
		extras.IsPlayer = true
		s.Monsters[0].Extras = &extras
	},
	".Area.Items.Extras.Stats": func(s *state.World) {
		own := *s.Items[0].Extras
		own.Stats = own.Stats.With(data.String("name"), data.String("ash"))
		s.Items[0].Extras = &own
	},
	".Run.Questions.Cursor.X": func(s *state.World) { s.Questions[0].Cursor = state.Cell{X: 2, Y: 1} },
	".Run.Questions.Cursor.Y": func(s *state.World) { s.Questions[0].Cursor = state.Cell{X: 1, Y: 2} },
	".Area.Items.ID":          func(s *state.World) { s.Items[2].ID = newID(s) },
	".Area.Monsters.ID":       func(s *state.World) { s.Monsters[1].ID = newID(s) },
}

func newID(s *state.World) int {
	s.LastID++
	return s.LastID
}

func resize(s *state.World, width, height int) {
	ground, explored := make([]uint8, width*height), make([]bool, width*height)
	for y := range s.Height {
		copy(ground[y*width:], s.Ground[y*s.Width:][:s.Width])
		copy(explored[y*width:], s.Explored[y*s.Width:][:s.Width])
	}
	s.Width, s.Height = width, height
	s.Ground, s.Explored = ground, explored
	s.Numbers = make([]float64, width*height)
}

// busyWorld has something in every list of the state, and room to change each thing.
func busyWorld(t *testing.T) (*Setup, state.World) {
	disk := files.InMemory(map[string]string{
		"maps/m.map": "+++\ngame = 'g'\n[race.player]\nsight = 1\n[race.bat]\nai = ''\n" +
			"[layer.heat]\nstart = 2\ncolors = ['red', 'blue']\n+++\n" +
			"........\n........\n........\n.@##..b.\n..##....\n........",
		"maps/den.map": "+++\ngenerate = 'rooms'\nwidth = 20\nheight = 8\n" +
			"[spawn]\nbat = 1\ncake = 1\n+++",
		"scripts/effects/zebra.lua":  "",
		"scripts/effects/dragon.lua": "",
		"scripts/games/g.lua": `game.fog = true
			function start()
				spawn("dust", 5, 2) spawn("dust", 5, 2) spawn("cake", 7, 2)
				for _, item in ipairs(items()) do item.traits.n = 1 end
				for _, who in ipairs{player, monsters()[1]} do who.traits.n = 1 add_effect(who, "zebra", 99) end
				set_relation("red", "blue", "neutral")
			end
			function game.on_enter(name) if name == "den" then enter("start") end end
			function game.on_answer() end
			function key(k) return k == "a" and attack({x = 3, y = 4}) or step(direction(k)) end
			function tick()
				team.mem.n = turn
				if turn == 1 then enter("den", {map = "den"}) end
				if turn == 11 then set_terrain(2, 5, "grate") ask {name = "n", choices = {"a", "b"}} end
			end`,
	})
	run := begin(t, Options{Disk: disk, File: "m"}, 1, RunOptions{})
	press(t, run, "a*8 up*2 wait")
	run.World.Inside(state.Access).SetRooms([]state.Room{{Cell: state.Cell{X: 1, Y: 1}, Width: 3, Height: 3}})
	return run.Setup, run.World.Inside(state.Access).State().Clone()
}

// restoreExactly makes a world of a state. It reports false if that world is not exactly the state.
func restoreExactly(setup *Setup, s state.World) (*engine.World, bool) {
	if s.Check() != nil {
		return nil, false
	}
	w, err := setup.restore(s)
	return w, err == nil && maps.Equal(valuesByPath(w.Inside(state.Access).State()), valuesByPath(s))
}

// withFieldChanged returns the state with another value in field n, and no other change that is not needed.
func withFieldChanged(setup *Setup, s state.World, n int) (state.World, bool) {
	original := valuesByPath(s)
	for index := range 3 {
		f := fieldsOf(new(s.Clone()), index)[n]
		for _, value := range changesOf(f.value) {
			other := s.Clone()
			other.Messages = slices.Clone(s.Messages)
			if change := linkedChanges[f.path]; change != nil {
				change(&other)
			} else {
				fieldsOf(&other, index)[n].value.Set(value)
			}
			if _, exact := restoreExactly(setup, other); exact && !maps.Equal(valuesByPath(other), original) {
				return other, true
			}
		}
	}
	return s, false
}

// Each field of the state is changed in turn, so a field that is added later is tried without a line here.
func TestNoFieldOfTheStateIsLostOrLeftOutOfTheHash(t *testing.T) {
	t.Parallel()
	setup, start := busyWorld(t)
	before, _ := restoreExactly(setup, start)
	for n, f := range fieldsOf(new(start.Clone()), 0) {
		t.Run(f.path[1:], func(t *testing.T) {
			want, ok := withFieldChanged(setup, start, n)
			if !ok {
				t.Fatal("Restore loses or refuses every change. If another field must change too, see linkedChanges.")
			}
			if w, _ := restoreExactly(setup, want); (w.Hash() != before.Hash()) != f.hashed {
				t.Errorf(`the hash must change with it if, and only if, it is not tagged hash:"-"`)
			}
			wanted := valuesByPath(want)
			for way, got := range roundTrips(t, setup, want) {
				kept := valuesByPath(got)
				for path, value := range wanted {
					if kept[path] != value {
						t.Errorf("%s turns %s from %s into %s", way, path, value, kept[path])
					}
				}
			}
		})
	}
}

// roundTrips returns what each way of keeping a state gives back.
func roundTrips(t *testing.T, setup *Setup, s state.World) map[string]state.World {
	stateOf := func(r *Run) state.World { return r.World.Inside(state.Access).State().Clone() }
	from := *setup
	from.saved = &s
	run, err := from.Begin(0, undoAndRecord)
	must(t, err)
	back := map[string]state.World{}
	for _, name := range []string{"a.sav", "a.json"} {
		must(t, run.Save(name))
		back[name] = stateOf(begin(t, Options{Disk: setup.Disk, File: name}, 0, RunOptions{}))
	}
	must(t, run.Record("a.rec"))
	replayed, err := Replay(Options{Disk: setup.Disk, File: "a.rec"}, RunOptions{})
	must(t, err)
	back["a recording"] = stateOf(replayed)
	press(t, run, "escape right down undo*3")
	back["undo"] = stateOf(run)
	return back
}
