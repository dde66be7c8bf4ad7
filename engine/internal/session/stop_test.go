package session

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"monsterm/engine"
	"monsterm/engine/internal/script"
)

func TestAPollStopsAnyTurnAndLeavesTheLastWholeOne(t *testing.T) {
	t.Parallel()
	for name, mind := range map[string]string{
		"one long call":     "function think(me) if turn > 1 then while true do end end end",
		"a call in pcall":   "function think(me) while turn > 1 do pcall(function() while true do end end) end end",
		"many short calls":  "function think(me) return step(sgn(me.x - 2), 0) end",
		"work in built-ins": "function think(me) for i = 2, turn * 999 - 999 do neighbourhood(1, 1, 9) end end",
	} {
		project := fstest.MapFS{
			"maps/m.map":    {Data: []byte("+++\ngenerate='caves'\nwidth=200\nheight=200\n[spawn]\nx=9000\n+++\n")},
			"races/x.toml":  {Data: []byte("ai = 'x'")},
			"scripts/x.lua": {Data: []byte(mind)},
		}
		setup, err := Load(Options{File: "m", Embedded: []fs.FS{project}, Limits: script.Limits{Steps: 1 << 60}})
		must(t, err)
		stopping := false
		run, _ := setup.Begin(1, RunOptions{History: DefaultHistory, Poll: func(running script.Callback) bool {
			return stopping && running.Function == "think"
		}})
		if _, err := run.Press(engine.KeyWait); err != nil {
			t.Fatal(name, err)
		}
		whole := run.World.Hash()
		stopping = true
		if _, err := run.Press(engine.KeyWait); !errors.Is(err, ErrStopped) || run.World.Hash() != whole {
			t.Errorf("%s: the error is %v, in turn %d", name, err, run.World.Turn())
		}
	}
}

func TestWhyTellsThatItsSearchWasStopped(t *testing.T) {
	t.Parallel()
	project := fstest.MapFS{
		"maps/m.map":    {Data: []byte("x.x")},
		"races/x.toml":  {Data: []byte("char = 'x'\nai = 'x'")},
		"scripts/x.lua": {Data: []byte("function think(me) for i = 1, 200000 do end end")},
	}
	setup, err := Load(Options{File: "m", Embedded: []fs.FS{project}, Limits: script.Limits{Steps: 1 << 60}})
	must(t, err)
	stopping := false
	poll := func(script.Callback) bool { return stopping }
	run, err := setup.Begin(1, RunOptions{History: DefaultHistory, Poll: poll})
	must(t, err)
	must(t, run.Follow(nil, 2, nil))
	if len(run.Why(1, 2)) != 2 || run.WhyStopped() {
		t.Error("a search that nobody stopped is not whole")
	}
	stopping = true
	if len(run.Why(2, 2)) == 2 || !run.WhyStopped() {
		t.Error("a search that was stopped looks whole")
	}
}
