-- Splits in two when it is at full health, unless it is crowded.

---@param me Monster
---@return Action?
function think(me)
  local ready = me.hp == me.max_hp and #visible() < (me.param.crowd or 4)
  return attack(nearest_foe()) or (ready and breed()) or wait("growing")
end
