-- Keeps out of reach while its foe is poisoned, and comes back to bite again.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if foe and foe.effects.poison then
    return distance(me, foe) > 2 and wait("watching") or flee(foe) or attack(foe)
  end
  return hunt.fight(me, foe)
end
