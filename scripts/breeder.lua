-- Splits in two when it is at full health, unless it is crowded.

local CROWD = 4 -- with this many others in view it stops breeding; a race's [param] may change it

---@param me Monster
---@return Action?
function think(me)
  local crowd = me.param.crowd or CROWD
  if me.hp == me.max_hp and #visible() < crowd then
    return attack(nearest_foe()) or breed() or wait("growing")
  end
  return attack(nearest_foe()) or wait("growing")
end
