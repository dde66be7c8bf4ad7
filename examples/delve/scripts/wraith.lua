-- Feels the player through the rock, and comes straight through it.

local hunt = require("hunt")

local SENSE_RANGE = 7 -- in steps

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if player and not foe and me.team ~= "player" and distance(me, player) <= SENSE_RANGE then
    foe = player
  end
  return attack(foe) or toward(foe) or hunt.fight(me, foe)
end
