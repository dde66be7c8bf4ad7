-- Steals a potion or a scroll and runs, and fights only if there is none or it is cornered.

local hunt = require("hunt")

---@param foe Monster
---@return Item?
local function pick_pocket(foe)
  for _, item in ipairs(foe.inventory) do
    if item.param.use == "drink" or item.param.use == "read" then
      return item
    end
  end
end

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if me.carrying then
    return foe and rnd(4) > 1 and flee(foe) or attack(foe)
  end
  local item = foe and distance(me, foe) == 1 and pick_pocket(foe)
  return item and pick_up(item) or hunt.fight(me, foe)
end
