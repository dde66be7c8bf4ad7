-- Lies still in its disguise until the player is beside it.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  if me.effects.lurking then
    return attack(player)
  end
  return hunt.fight(me, hunt.foe(me))
end
