package save_test

import (
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// In v2-corridor, one of two porters is giving way, and a wall that the player saw has been dug out behind the fog.
func TestTheKeysOfVersion2AreStillRead(t *testing.T) {
	for _, name := range []string{"testdata/v2-corridor.sav", "testdata/v2-corridor.json"} {
		w := open(t, session.Options{File: name}, session.RunOptions{}).World
		dug := engine.Point{X: 5, Y: 7}
		if w.LastSeen(dug).Name != "wall" || w.TerrainAt(dug).Name != "floor" {
			t.Errorf("%s: the player remembers %v, where there is %v", name, w.LastSeen(dug), w.TerrainAt(dug))
		}
		yielding := 0
		for _, m := range w.Inside(state.Access).State().Monsters {
			if m.YieldsTo != 0 {
				yielding++
			}
		}
		if yielding != 1 {
			t.Errorf("%s: %d monsters are giving way", name, yielding)
		}
	}
}
