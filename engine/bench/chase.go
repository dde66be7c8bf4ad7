//go:build unix

package main

import (
	"fmt"
	"log"
	"strings"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

const chaseTurns = 100

// pursuit is written as a user would write it, with helper functions, so that no special case of the
// compiler applies.
const pursuit = `local function sign(n)
  if n > 0 then return 1 elseif n < 0 then return -1 end
  return 0
end

local function pursue(hunter, prey)
  return step(sign(prey.x - hunter.x), sign(prey.y - hunter.y))
end

function think(me)
  return pursue(me, player)
end`

var roles = map[string]func() result{
	"chase": func() result { return timeChase(field(1024, 100_000)) },
	"chase in Go": func() result {
		run := field(1024, 100_000)
		run.World.Monster(2).Race().Mind = engine.MindFunc(func(w *engine.World, me *engine.Monster) engine.Action {
			by := w.Player().Pos().Sub(me.Pos()).Sgn()
			return engine.Step(by.X, by.Y)
		})
		return timeChase(run)
	},
	"large chase": func() result { return timeChase(field(4096, 1_000_000)) },
	"meadow":      timeMeadow,
	"diffuse":     timeDiffusion,
	"schelling":   func() result { return timeModel("schelling") },
	"boltzmann":   func() result { return timeModel("boltzmann") },
}

func load(file content.File, mind string, settings ...string) *session.Setup {
	project := content.FromFiles(map[string]string{"scripts/mine.lua": mind})
	setup, err := session.LoadMap(project, file, session.Options{Set: append(settings, "race.bat.ai=mine")})
	must(err)
	return setup
}

// field has a still player in the middle, and bats all over.
func field(side, bats int) *session.Run {
	row := strings.Repeat(".", side) + "\n"
	rows := strings.Repeat(row, side/2) + row[:side/2] + "@\n" + strings.Repeat(row, side/2-1)
	run, err := load(content.File{Name: "field.map", Text: rows}, pursuit, fmt.Sprint("spawn.bat=", bats)).Start(1)
	must(err)
	return run
}

func timeChase(run *session.Run) (r result) {
	began := time.Now()
	must(run.Follow(nil, chaseTurns, nil))
	r.Seconds = time.Since(began).Seconds()
	for m := range run.World.Monsters() {
		r.Work += chaseTurns
		r.Proof = (r.Proof*31 + int64(m.Pos().Y*run.World.Width()+m.Pos().X)) % 1_000_000_007
	}
	return r
}

func chase() {
	w := field(1024, 100_000).World
	input := fmt.Appendln(nil, w.Width(), chaseTurns, "\n", w.Player().Pos().X, w.Player().Pos().Y)
	for m := range w.Monsters() {
		input = fmt.Appendln(input, m.Pos().X, m.Pos().Y)
	}
	all := []contestant{
		ownContestant("chase"), ownContestant("chase in Go"), peer("Mesa", *python, "-c", "chase.py", input),
		peer("Lua 5.1 in C", "lua5.1", "-e", "chase.lua", input), peer("LuaJIT", "luajit", "-e", "chase.lua", input),
	}
	results := runRounds(*rounds, all...)
	lua, inGo, mesa := results[0], results[1], results[2]
	large := runRounds(1, ownContestant("large chase"))[0]
	targets := map[string]string{"Mesa": "4x, in 80 MB"}
	for i, r := range results {
		c := all[i]
		if r.Work == 0 {
			continue
		}
		if r.Proof != lua.Proof {
			log.Fatalf("%s %s ended with the monsters elsewhere", c.name, c.role)
		}
		if isPeer := c.role == ""; isPeer {
			ratio := formatRatio(lua.rate() / r.rate())
			row("CHASE, decisions", lua.String(), c.name+": "+r.String(), ratio, targets[c.name])
		}
	}
	if mesa.Work > 0 {
		row("CHASE with a mind in Go", inGo.String(), "Mesa", formatRatio(inGo.rate()/mesa.rate()), "30x")
	}
	row("CHASE, 1,000,000 on 4096x4096", large.String(), "the time of a decision above",
		formatRatio(lua.rate()/large.rate()), "at most 2x")
}

func timeMeadow() (r result) {
	file, err := content.Embedded().Read(content.Maps, "meadow100")
	must(err)
	run, err := load(file, pursuit).Start(1)
	must(err)
	inside := run.World.Inside(state.Access)
	inside.SetOverride(func(_ *engine.Monster, a engine.Action, err error) (engine.Action, error) {
		r.Work++
		return a, err
	})
	began := time.Now()
	must(run.Follow(nil, 100, nil))
	r.Seconds = time.Since(began).Seconds()
	r.Proof = int64(run.World.MonsterCount())
	return r
}

func meadow() {
	results := runRounds(*rounds, ownContestant("meadow"), peer("Mesa", *python, "-c", "meadow.py", nil))
	mine, mesa := results[0], results[1]
	if mesa.Work == 0 {
		row("`meadow100`, animal-turns", mine.String(), "", "", "")
		return
	}
	if relativeDifference(mine.Work, mesa.Work) > 0.1 || relativeDifference(mine.Proof, mesa.Proof) > 0.15 {
		log.Fatalf("the meadows are unlike: %d animal-turns and %d left here, and %d and %d in Mesa",
			mine.Work, mine.Proof, mesa.Work, mesa.Proof)
	}
	row("`meadow100`, animal-turns", mine.String(), "Mesa: "+mesa.String(), formatRatio(mine.rate()/mesa.rate()), "3x")
}
