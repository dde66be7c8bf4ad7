-- Flutters at random for half of its moves.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  return foe and rnd(2) == 1 and wander() or hunt.fight(me, foe)
end
