//go:build unix

package main

import (
	"bufio"
	"fmt"
	"log"
	"os"

	"monsterm/engine"
	"monsterm/engine/internal/session"
)

const chaseTurns = 100

// chaseScripts are four wordings of one mind. All but tactic take the same steps as the peers.
var chaseScripts = []string{"sgn", "ifs", "helper", "tactic"}

// chaseOptions give a still player, and monsters all over that have this mind.
func chaseOptions(script string, settings ...string) session.Options {
	return session.Options{File: "chase", Dir: project, Set: append(settings, "race.z.ai="+script)}
}

func timeChase(run *session.Run) result {
	r := result{Seconds: timeTurns(run, chaseTurns)}
	for m := range run.World.Monsters() {
		r.Work += int64(run.World.Turn())
		r.Proof = (r.Proof*31 + int64(m.Pos().Y*run.World.Width()+m.Pos().X)) % 1_000_000_007
	}
	return r
}

func timeChaseScript(script string) result { return timeChase(begin(chaseOptions(script))) }

func timeLargeChase(script string) result {
	return timeChase(begin(chaseOptions(script, "width=4096", "height=4096", "spawn.z=1000000")))
}

// timeChaseInGo replaces the script's mind.
func timeChaseInGo(script string) result {
	run := begin(chaseOptions(script))
	run.World.Monster(2).Race().Mind = engine.MindFunc(func(w *engine.World, me *engine.Monster) engine.Action {
		by := w.Player().Pos().Sub(me.Pos()).Sgn()
		return engine.Step(by.X, by.Y)
	})
	return timeChase(run)
}

// printChasePlaces prints what the peers read: the map's side, the turns, and where everybody starts.
func printChasePlaces(script string) {
	w := begin(chaseOptions(script)).World
	out := bufio.NewWriter(os.Stdout)
	fmt.Fprintln(out, w.Width(), chaseTurns)
	fmt.Fprintln(out, w.Player().Pos().X, w.Player().Pos().Y)
	for m := range w.Monsters() {
		fmt.Fprintln(out, m.Pos().X, m.Pos().Y)
	}
	must(out.Flush())
}

func chase() {
	places, err := ownContestant("chase places", "helper").command(1).Output()
	must(err)
	all := []contestant{
		peer("Mesa", *python, "-c", "chase.py", places),
		peer("Lua 5.1 in C", "lua5.1", "-e", "chase.lua", places),
		peer("LuaJIT", "luajit", "-e", "chase.lua", places),
		ownContestant("chase in Go", "helper"),
	}
	for _, script := range chaseScripts {
		all = append(all, ownContestant("chase", script))
	}
	results := map[string]result{}
	for i, r := range runRounds(*rounds, all...) {
		results[all[i].name] = r
	}
	inGo, helper := results["chase in Go helper"], results["chase helper"]
	for name, r := range results {
		if r.Work == 0 {
			continue
		}
		endsAlike := r.Proof == inGo.Proof || name == "chase tactic"
		if r.Work != inGo.Work || !endsAlike {
			log.Fatalf("%s made other decisions than the mind in Go", name)
		}
	}

	for _, script := range chaseScripts {
		rateRow("CHASE as `"+script+"`", results["chase "+script], "Mesa", results["Mesa"], "7x, in 60 MB")
	}
	for _, lua := range []string{"Lua 5.1 in C", "LuaJIT"} {
		rateRow("CHASE as `helper`", helper, lua, results[lua], "")
	}
	rateRow("CHASE with a mind in Go", inGo, "Mesa", results["Mesa"], "20x")
	large := runRounds(1, ownContestant("large chase", "helper"))[0]
	row("CHASE as `helper`, 1,000,000 on 4096x4096", large.String(), "the time of a decision above",
		formatRatio(helper.rate()/large.rate()), "at most 2x")
}
