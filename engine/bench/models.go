//go:build unix

package main

import (
	"fmt"
	"log"
	"math"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

const meadowTurns, modelTurns = 100, 30

func timeMeadow(name string) (r result) {
	run := begin(session.Options{File: name, Dir: project})
	inside := run.World.Inside(state.Access)
	inside.SetOverride(func(_ *engine.Monster, a engine.Action, err error) (engine.Action, error) {
		r.Work++
		return a, err
	})
	r.Seconds = timeTurns(run, meadowTurns)
	r.Proof = int64(run.World.MonsterCount())
	return r
}

func meadow() {
	results := runRounds(*rounds, ownContestant("meadow", "meadow100"), peer("Mesa", *python, "-c", "meadow.py", nil))
	mine, mesa := results[0], results[1]
	unlike := relativeDifference(mine.Work, mesa.Work) > 0.1 || relativeDifference(mine.Proof, mesa.Proof) > 0.15
	if mesa.Work > 0 && unlike {
		log.Fatalf("the meadows are unlike: %d animal-turns and %d left here, and %d and %d in Mesa",
			mine.Work, mine.Proof, mesa.Work, mesa.Proof)
	}
	rateRow("`meadow100`, animal-turns", mine, "Mesa", mesa, "5x")
}

// examples are the models that Mesa has too. Their settings give them the size that peers/examples.py gives Mesa's.
var examples = map[string]struct {
	settings []string
	measure  string // both must end with a like value of it
}{
	"schelling": {[]string{"width=51", "height=51", "spawn.amber=1235", "spawn.azure=1235", "param.wish=0.8"}, "alike"},
	"boltzmann": {[]string{"width=100", "height=100", "spawn.trader=10000"}, "gini"},
}

func timeModel(name string) result {
	run := begin(session.Options{File: "example:" + name, Set: examples[name].settings})
	seconds := timeTurns(run, modelTurns)
	outcome := run.World.Measures().Get(data.String(examples[name].measure)).Number()
	return result{
		Seconds: seconds,
		Work:    int64(run.World.MonsterCount() * run.World.Turn()),
		Proof:   int64(math.Round(1000 * outcome)),
	}
}

// models compares two of monsterm's examples with the examples that come with Mesa.
func models() {
	for _, name := range []string{"schelling", "boltzmann"} {
		example := peer("Mesa", *python, "-c", "examples.py", fmt.Appendln(nil, name, modelTurns))
		results := runRounds(*rounds, ownContestant("model", name), example)
		mine, mesa := results[0], results[1]
		unlike := relativeDifference(mine.Work, mesa.Work) > 0.05 || relativeDifference(mine.Proof, mesa.Proof) > 0.1
		if mesa.Work > 0 && unlike {
			log.Fatalf("%s took %d agent-turns here and %d in Mesa, and its %s is %d and %d thousandths",
				name, mine.Work, mesa.Work, examples[name].measure, mine.Proof, mesa.Proof)
		}
		rateRow("the example `"+name+"`, agent-turns", mine, "Mesa", mesa, "10x")
	}
}
