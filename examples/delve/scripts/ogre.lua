-- Mixes plain blows with a great one, which it winds up first.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  return act("smash") or foe and rnd(3) == 1 and act("wind_up", foe) or hunt.fight(me, foe)
end
