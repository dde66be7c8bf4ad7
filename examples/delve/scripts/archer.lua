-- Shoots from afar, and now and then backs away from a foe that has come close.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  local too_close = foe and me.range > 1 and distance(me, foe) == 1
  return too_close and rnd(2) == 1 and flee(foe) or hunt.fight(me, foe)
end
