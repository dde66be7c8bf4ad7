-- Shoots from as far away as it can, and backs off when a foe comes close.

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if not foe then
    return wander()
  end
  local crowded = distance(me, foe) <= (me.param.too_close or 2)
  return (crowded and flee(foe)) or attack(foe) or path_to(foe)
end
