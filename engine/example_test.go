package engine_test

import (
	"fmt"
	"log"

	"monsterm/engine"
)

// A world needs no files and no Lua: a mind can be a Go function.
func Example() {
	world, err := engine.NewWorld(engine.Config{Width: 80, Height: 20, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	bat := engine.NewRace("bat")
	bat.Mind = engine.MindFunc(func(w *engine.World, me *engine.Monster) engine.Action {
		by := w.Player().Pos().Sub(me.Pos()).Sgn()
		return engine.Step(by.X, by.Y)
	})
	if _, err := world.Spawn(engine.NewRace(engine.PlayerRace), engine.Point{X: 15, Y: 4}); err != nil {
		log.Fatal(err)
	}
	chaser, err := world.Spawn(bat, engine.Point{X: 10, Y: 10})
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		if err := world.Step(engine.Wait("")); err != nil {
			log.Fatal(err)
		}
		fmt.Println(chaser, chaser.Pos())
	}
	// Output:
	// bat #2 (11,9)
	// bat #2 (12,8)
	// bat #2 (13,7)
}
