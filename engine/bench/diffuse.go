//go:build unix

package main

import (
	"fmt"
	"log"
	"math"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

const diffuseSide, diffuseTurns = 512, 500

const diffuseMap = `+++
game = "heat"
generate = "floor"
width = %d
height = %[1]d
wrap = true
spawn.player = 0
[layer.heat]
+++
`

const diffuseGame = `
function start()
  for y = 1, height do
    for x = 1, width do
      set_layer("heat", x, y, x * y % 7)
    end
  end
end

function tick()
  diffuse("heat", 0.5)
  measure("corner", layer("heat", 1, 1))
end
`

func timeDiffusion(name string) (r result) {
	run := begin(session.Options{File: name, Disk: files.InMemory(map[string]string{
		"maps/heat.map": fmt.Sprintf(diffuseMap, diffuseSide), "scripts/games/heat.lua": diffuseGame,
	})})
	r.Seconds = timeTurns(run, diffuseTurns)
	r.Work = diffuseSide * diffuseSide * diffuseTurns
	r.Proof = int64(math.Round(1e9 * run.World.Measures().Get(data.String("corner")).Number()))
	return r
}

// diffusion compares a game that calls diffuse with the same in NumPy.
func diffusion() {
	same := peer("NumPy", *python, "-c", "diffuse.py", fmt.Appendln(nil, diffuseSide, diffuseTurns))
	results := runRounds(*rounds, ownContestant("diffuse", "heat"), same)
	mine, numpy := results[0], results[1]
	if numpy.Work == 0 {
		return
	}
	if relativeDifference(mine.Proof, numpy.Proof) > 1e-9 {
		log.Fatalf("the corner has ended at %d billionths here, and at %d in NumPy", mine.Proof, numpy.Proof)
	}
	perTurn := func(r result) string { return fmt.Sprintf("%.2f ms", 1e3*r.Seconds/diffuseTurns) }
	ratio := formatRatio(mine.rate() / numpy.rate())
	row("`diffuse` on 512x512, a turn", perTurn(mine), "NumPy: "+perTurn(numpy), ratio, "1x")
}
