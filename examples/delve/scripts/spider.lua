-- Spits a web from afar, and then closes in.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  return act("spit", foe) or hunt.fight(me, foe)
end
