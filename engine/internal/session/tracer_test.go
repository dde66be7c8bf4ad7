package session

import (
	"slices"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/script/why"
)

// The second bat fails in its think, or in the check that the executor makes of its action.
var stumblers = map[string]string{
	"maps/pair.map": "+++\norder = 'together'\nrace.bat.actions = ['trip']\nparam.fails_in = ''\n+++\nb.b",
	"scripts/chase.lua": `
		function think(me)
			if me.id == 1 then return wait() end
			assert(game.param.fails_in ~= "think", "oops")
			local action = act("trip")
			me.mem.asked = true
			return action
		end`,
	"scripts/actions/trip.lua": `
		function check(who) return assert(not who.mem.asked, "oops") end
		function perform() end`,
}

func TestAnErrorIsOnlyInTheReasonsOfTheMonsterThatMadeIt(t *testing.T) {
	t.Parallel()
	const bystander, culprit = 1, 2
	for _, failsIn := range []string{"think", "check"} {
		o := Options{Disk: files.InMemory(stumblers), File: "pair", Set: []string{"param.fails_in=" + failsIn}}
		for seed := range uint64(8) { // The seed decides who goes first.
			for _, id := range []int{bystander, culprit} {
				var made []why.Decision
				options := RunOptions{Traced: id, Why: func(d why.Decision) { made = append(made, d) }}
				_, err := begin(t, o, seed, options).Press(engine.KeyWait)
				blamed := slices.ContainsFunc(made, func(d why.Decision) bool { return d.Error == "oops" })
				if err == nil || blamed != (id == culprit) {
					t.Errorf("a fault in %s, seed %d: %v; the reasons of #%d are %+v", failsIn, seed, err, id, made)
				}
			}
		}
	}
}
