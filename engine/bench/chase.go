//go:build unix

package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/session"
)

const chaseTurns = 100

// chaseScripts are four wordings of one mind. All but the last take the same steps as the peers.
var chaseScripts = []string{"sgn", "ifs", "helper", "tactic"}

// chaseOptions give a still player, and monsters all over that have this mind.
func chaseOptions(script string, settings ...string) session.Options {
	return session.Options{File: "chase", Dir: project, Set: append(settings, "race.z.ai="+script)}
}

func begin(o session.Options) *session.Run {
	setup, err := session.Load(o)
	must(err)
	run, err := setup.Start(1)
	must(err)
	return run
}

// timeTurns plays so many turns, and returns the seconds that they took.
func timeTurns(run *session.Run, turns int) float64 {
	began := time.Now()
	must(run.Follow(nil, turns, nil))
	return time.Since(began).Seconds()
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
	results := runRounds(*rounds, all...)
	mesa, inGo, scripts := results[0], results[3], results[4:]
	for i, r := range results {
		stepsAround := i == len(results)-1
		if r.Work != 0 && (r.Work != inGo.Work || r.Proof != inGo.Proof && !stepsAround) {
			log.Fatalf("%s made other decisions than the mind in Go", all[i].name)
		}
	}

	for i, r := range scripts {
		rateRow("CHASE as `"+chaseScripts[i]+"`", r, "Mesa", mesa, "7x, in 60 MB")
	}
	helper := scripts[2]
	rateRow("CHASE as `helper`", helper, all[1].name, results[1], "")
	rateRow("CHASE as `helper`", helper, all[2].name, results[2], "")
	rateRow("CHASE with a mind in Go", inGo, "Mesa", mesa, "20x")
	large := runRounds(1, ownContestant("large chase", "helper"))[0]
	row("CHASE as `helper`, 1,000,000 on 4096x4096", large.String(), "the time of a decision above",
		formatRatio(helper.rate()/large.rate()), "at most 2x")
}

// rateRow compares monsterm's rate with a peer's, if the peer could run.
func rateRow(work string, mine result, peerName string, theirs result, target string) {
	if theirs.Work == 0 {
		row(work, mine.String(), "", "", target)
		return
	}
	row(work, mine.String(), peerName+": "+theirs.String(), formatRatio(mine.rate()/theirs.rate()), target)
}
