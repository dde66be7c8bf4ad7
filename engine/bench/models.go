//go:build unix

package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"monsterm/engine/internal/session"
)

var modelsProject = flag.String("models", "../shared/cases/speed",
	"the project with Schelling's and Boltzmann's models")

const modelTurns = 30

// modelSettings give each model the size that peers/examples.py gives Mesa's.
var modelSettings = map[string][]string{
	"schelling": {"param.similar=0.8"},
	"boltzmann": {"width=100", "height=100", "spawn.trader=10000"},
}

func timeModel(name string) (r result) {
	setup, err := session.Load(session.Options{File: name, Dir: *modelsProject, Set: modelSettings[name]})
	must(err)
	run, err := setup.Start(1)
	must(err)
	began := time.Now()
	must(run.Follow(nil, modelTurns, nil))
	r.Seconds = time.Since(began).Seconds()
	r.Work = int64(run.World.MonsterCount() * run.World.Turn())
	return r
}

// models compares two models, whose rules are in a game's tick, with the examples that come with Mesa.
func models() {
	if _, err := os.Stat(*modelsProject); err != nil {
		log.Print("the models are left out: ", err)
		return
	}
	for _, name := range []string{"schelling", "boltzmann"} {
		example := peer("Mesa", *python, "-c", "examples.py", fmt.Appendln(nil, name, modelTurns))
		results := runRounds(*rounds, ownContestant(name), example)
		mine, mesa := results[0], results[1]
		if mesa.Work == 0 {
			continue
		}
		if relativeDifference(mine.Work, mesa.Work) > 0.05 {
			log.Fatalf("%s took %d agent-turns here, and %d in Mesa", name, mine.Work, mesa.Work)
		}
		row("`"+name+"`, agent-turns", mine.String(), "Mesa: "+mesa.String(), formatRatio(mine.rate()/mesa.rate()), "")
	}
}
