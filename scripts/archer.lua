-- Shoots from as far away as it can, and backs off when a foe comes close.

local TOO_CLOSE = 2 -- in steps; a race's [param] may change it

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if not foe then
    return wander()
  end
  local too_close = me.param.too_close or TOO_CLOSE
  if distance(me, foe) <= too_close then
    return flee(foe) or attack(foe) or path_to(foe)
  end
  return attack(foe) or path_to(foe)
end
