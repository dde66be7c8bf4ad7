-- Hexes its foe, scorches it from afar, and blinks away when it comes close.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  return foe and distance(me, foe) == 1 and act("vanish") or act("hex", foe) or hunt.fight(me, foe)
end
