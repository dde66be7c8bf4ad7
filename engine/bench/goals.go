//go:build unix

package main

import (
	"fmt"
	"math"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

const errandsMap = `+++
generate = %q
width = %d
height = %[2]d
spawn.player = 0
spawn.courier = %d
+++
`

const errandsMind = `
local function anywhere()
  while true do
    local x, y = rnd(width), rnd(height)
    if can_move(x, y) then return {x = x, y = y} end
  end
end

function think(me)
  if not me.mem.goal or distance(me, me.mem.goal) == 0 then
    me.mem.goal = anywhere()
  end
  return path_to(me.mem.goal) or wander()
end
`

// timeErrands has each monster walk to a goal of its own, and then pick another.
func timeErrands(generator string, side, monsters int) float64 {
	const turns = 100
	return timeTurns(begin(session.Options{File: "errands", Disk: files.InMemory(map[string]string{
		"maps/errands.map":    fmt.Sprintf(errandsMap, generator, side, monsters),
		"races/courier.toml":  "char = 'c'\nai = 'courier'\n",
		"scripts/courier.lua": errandsMind,
	})}), turns)
}

// ownGoals measures how path_to grows with ten times the monsters on ten times the cells.
func ownGoals() {
	for _, generator := range []string{"floor", "caves"} {
		small, large := math.Inf(1), math.Inf(1)
		for range *rounds {
			small = min(small, timeErrands(generator, 100, 30))
			large = min(large, timeErrands(generator, 316, 300))
		}
		row("`path_to` goals of their own, 300 on 316x316 `"+generator+"`", fmt.Sprintf("%.0f ms", 1e3*large),
			fmt.Sprintf("30 on 100x100: %.1f ms", 1e3*small), formatRatio(large/small)+" as long", "at most 30x")
	}
}
