package save_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// v2-tide is a torus with two layers and the order "together". A parameter was changed, and the game has stopped it.
func TestASimulationOfVersion2IsStillRead(t *testing.T) {
	replayed, err := session.Replay(session.Options{File: "testdata/v2-tide.rec"}, session.RunOptions{})
	must(t, err)
	must(t, replayed.Finish(nil))
	for name, run := range map[string]*session.Run{
		"v2-tide.rec":  replayed,
		"v2-tide.sav":  open(t, session.Options{File: "testdata/v2-tide.sav"}, session.RunOptions{}),
		"v2-tide.json": open(t, session.Options{File: "testdata/v2-tide.json"}, session.RunOptions{}),
	} {
		s := run.World.Inside(state.Access).State()
		param, _ := run.World.Param().MarshalJSON()
		water, rock := s.Numbers[:32], s.Numbers[32:]
		got := fmt.Sprintln(s.Wrap, s.Order == state.Together, run.World.Status(), string(param),
			s.Layers[0].Name, s.Layers[0].Top, water[6], water[10], s.Layers[1].Name, slices.Min(rock), rock[10])
		const want = `true true stopped {"rain":3} water 2 3.1911439895629883 0.25 rock -1e-07 -1e-07` + "\n"
		if got != want {
			t.Errorf("%s holds %s", name, got)
		}
	}
}

func TestDamagedLayersAreRefused(t *testing.T) {
	whole := checksumKey.ReplaceAllString(golden(t, "v2-tide.json"), "")
	const row, badRow = `"0*2 -1e-07 0*5"`, `row 2 of the layer "rock" is not 8 numbers`
	for _, c := range []struct{ old, edited, want string }{
		{row, `"0*7"`, badRow},
		{row, `"0*8 0"`, badRow},
		{row, `""`, badRow},
		{row, `"0*7 x"`, badRow},
		{row, `"1*0 0*8"`, badRow},
		{row, `"1*-1 0*9"`, badRow},
		{row, `"0*4*2"`, badRow},
		{row, `"0*9223372036854775807"`, badRow},
		{row, `"0*7 1e999"`, badRow},
		{row, `"0*7 NaN"`, "rock"},
		{row, `"0*7 Inf"`, "rock"},
		{row, `"0*7 1e101"`, "rock"},
		{row, `8`, "layer_rows"},
		{row + ",", ``, "it has 7 layer_rows, and its layers need 8"},
		{row, row + `,"0*8"`, "it has 9 layer_rows, and its layers need 8"},
		{`{"name":"rock","top":1}`, `{"name":"water","top":1}`, "layers[1].name"},
		{`"top":2`, `"top":0`, "layers[0].top"},
		{`"order": "together"`, `"order": "sideways"`, `order cannot be "sideways"`},
	} {
		if !strings.Contains(whole, c.old) {
			t.Fatal("the file lacks", c.old)
		}
		_, err := session.Load(written(t, "a.json", strings.Replace(whole, c.old, c.edited, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave: %v", c.edited, err)
		}
	}
}
