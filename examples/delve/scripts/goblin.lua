-- Shouts for help when it first sees a foe, and then fights.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if foe and not me.mem.shouted then
    me.mem.shouted = true
    return act("shout")
  end
  return hunt.fight(me, foe)
end
