package api_test

import (
	"reflect"
	"slices"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/api"
)

// meter is a Machine that runs no script, and only adds up the charges.
type meter struct{ steps int }

func (m *meter) Owe(int)            {}
func (m *meter) Flush()             {}
func (m *meter) Refresh()           {}
func (m *meter) Charge(steps int)   { m.steps += steps }
func (m *meter) Allocate(int64)     {}
func (m *meter) Loading() bool      { return false }
func (m *meter) Calls() int         { return 1 }
func (m *meter) Place() fault.Place { return fault.Place{} }

// batsTurn returns the context of a bat at (5,2) that is thinking, with the player at (2,2).
func batsTurn(t *testing.T) (*api.Context, *meter) {
	w, err := engine.NewWorld(engine.Config{Width: 9, Height: 3})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := w.Spawn(engine.NewRace(engine.PlayerRace), engine.Point{X: 2, Y: 2}); err != nil {
		t.Fatal(err)
	}
	bat, err := w.Spawn(engine.NewRace("bat"), engine.Point{X: 5, Y: 2})
	if err != nil {
		t.Fatal(err)
	}
	m := &meter{}
	c := &api.Context{Env: &api.Env{}, Machine: m, Role: api.Mind}
	c.Enter(w, bat)
	return c, m
}

// goFunc does what a compiler does once for each call in a script.
func goFunc[F any](t *testing.T, name string) F {
	fn, ok := api.FunctionNamed(name).Func.(F)
	if !ok {
		t.Fatalf("%s is a %T", name, api.FunctionNamed(name).Func)
	}
	return fn
}

func TestAMindCanBeRunWithoutLua(t *testing.T) {
	c, meter := batsTurn(t)
	distance := goFunc[func(*api.Context, engine.Point, engine.Point) int](t, "distance")
	toward := goFunc[func(*api.Context, api.Target, *engine.Monster) api.Proposal](t, "toward")
	getX := api.MonsterClass.Field("x").Get.(func(*api.Context, *api.Thing) int)
	getPlayer := api.Player.Get.(func(*api.Context) *engine.Monster)
	entry := api.FunctionNamed("toward")
	me := api.MonsterThing(c.Me)

	var x, gap int
	var proposal api.Proposal
	allocations := testing.AllocsPerRun(10, func() {
		player := getPlayer(c)
		x = getX(c, &me)
		gap = distance(c, me.Pos(), player.Pos())
		workBefore := entry.Begin(c)
		proposal = toward(c, api.Target{At: player.Pos(), ID: player.ID()}, c.Me)
		entry.End(c, workBefore)
	})
	if x != 5 || gap != 3 || proposal != (api.Proposal{Value: engine.Step(-1, 0)}) {
		t.Errorf("x is %d, the distance %d, and the proposal %v", x, gap, proposal)
	}
	if allocations > 0 || meter.steps == 0 {
		t.Errorf("there were %v allocations, and %d steps were charged", allocations, meter.steps)
	}
	if got := toward(c, api.Target{Missing: api.NoTarget}, nil); got.Refusal != "no target" {
		t.Errorf("with no target, got %v", got)
	}
}

func TestADeferredArgumentCanBeReadyOrLeftOut(t *testing.T) {
	c, _ := batsTurn(t)
	monsters := goFunc[func(*api.Context, api.Deferred[string]) []*engine.Monster](t, "monsters")
	if got := monsters(c, api.Deferred[string]{}); !slices.Equal(got, []*engine.Monster{c.Me}) {
		t.Errorf("all the monsters are %v", got)
	}
	if got := monsters(c, api.Ready("moth")); len(got) > 0 {
		t.Errorf("the moths are %v", got)
	}
}

func TestAnEntryShowsItsTypes(t *testing.T) {
	toward := api.FunctionNamed("toward")
	target, who := toward.Params[0], toward.Params[1]
	if target.Type != api.TargetArg.Type || who.Type != api.ActorArg.Type || toward.Result != api.TacticResult.Type {
		t.Errorf("the signature is %v", toward.Signature)
	}
	if target.Required != 1 || who.Required != 0 || !who.NeedsTarget || !toward.Proposes() {
		t.Errorf("the parameters are %+v", toward.Params)
	}
}

func TestEveryEntryIsWellFormed(t *testing.T) {
	for _, f := range api.Functions() {
		if api.FunctionNamed(f.Name) != f || api.GlobalNamed(f.Name) != nil {
			t.Errorf("the name %s is used twice", f.Name)
		}
		if takes := reflect.TypeOf(f.Func).NumIn(); takes != 1+len(f.Params) {
			t.Errorf("%s declares %d parameters, and its Go function takes %d", f.Name, len(f.Params), takes)
		}
		for _, p := range f.Params {
			if len(p.Names) != len(p.Type.LuaLS) {
				t.Errorf("%s has the names %v for the type %v", f.Name, p.Names, p.Type)
			}
		}
		if f.Traced() && f.Result == nil {
			t.Errorf("%s is traced, and has no result to show", f.Name)
		}
	}
}
