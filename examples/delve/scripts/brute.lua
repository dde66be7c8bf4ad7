-- Goes straight for its foe; what sets such a race apart is its effects.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  return hunt.fight(me, hunt.foe(me))
end
