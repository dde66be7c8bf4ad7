-- A trap is only a note in the level's memory until it is found or sprung, and then it becomes terrain.

local combat = require("combat")
local levels = require("levels")
local words = require("words")

local traps = {}

local SPOT_PERCENT = 50 -- the chance to notice a trap, for each step beside it
local ALARM_RANGE = 18 -- in steps

---@type table<string, fun(victim: Monster)>
local SPRING = {
  darts = function(victim)
    add_effect(victim, "poison", 3)
    combat.harm(victim, 1 + game.mem.depth, "a dart from the floor hits")
  end,
  snare = function(victim)
    words.tell(victim, "a snare snaps shut!", "yellow")
    add_effect(victim, "slow", 10)
  end,
  alarm = function(victim)
    if victim ~= player then
      return
    end
    message("A bell clangs through the halls!", "yellow")
    for _, monster in ipairs(monsters()) do
      if distance(monster, victim) <= ALARM_RANGE then
        remove_effect(monster, "dozing")
        monster.traits.heard = {x = victim.x, y = victim.y, turn = turn}
      end
    end
  end,
}

---Springs the hidden trap under the player, and may reveal those beside them.
function traps.meet_player()
  local hidden = levels.current().traps
  for i = #hidden, 1, -1 do
    local trap = hidden[i]
    local steps = player.alive and distance(player, trap)
    if steps == 0 or steps == 1 and rnd(100) <= SPOT_PERCENT then
      table.remove(hidden, i)
      set_terrain(trap.x, trap.y, trap.kind)
      if steps == 0 then
        SPRING[trap.kind](player)
      else
        message("You spot a trap.", "yellow")
      end
    end
  end
end

---The player and their friends edge past a trap that has been found. A foe does not.
---@param who Monster
function traps.catch_monster(who)
  local spring = who.alive and SPRING[terrain_at(who.x, who.y)]
  if spring and who.team ~= "player" then
    spring(who)
  end
end

return traps
