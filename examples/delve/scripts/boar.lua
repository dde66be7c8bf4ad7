-- Charges whenever it has a clear run at its foe.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  return act("charge", foe) or hunt.fight(me, foe)
end
