-- Calls up helpers when it sees a foe, and keeps away while they fight.

local TOO_CLOSE = 3 -- in steps

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if not foe then
    return wander()
  end
  if distance(me, foe) <= TOO_CLOSE then
    return act("summon") or flee(foe) or attack(foe)
  end
  return act("summon") or wait("watching")
end
