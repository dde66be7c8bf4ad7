-- Heals its friends and stays behind them, and fights only when it is alone or cornered.

local hunt = require("hunt")

---@param me Monster
---@return Action?
function think(me)
  local foe = hunt.foe(me)
  if not foe then
    return hunt.search(me)
  end
  local has_friend = false
  for _, other in ipairs(visible()) do
    if other.team == me.team and other.race ~= "shaman" and distance(other, foe) <= 3 then
      has_friend = true
      local mend = act("mend", other)
      if mend then
        return mend
      end
    end
  end
  if has_friend then
    return distance(me, foe) < 3 and flee(foe) or attack(foe)
  end
  return hunt.fight(me, foe)
end
