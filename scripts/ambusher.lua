-- Lies still until a foe comes within a leap, and never strays far from its lair.

---@param me Monster
---@return Action?
function think(me)
  local mem, foe = me.mem, nearest_foe()
  mem.lair = mem.lair or {x = me.x, y = me.y}
  local reach = mem.hunting and (me.param.leash or 6) or (me.param.leap or 3)
  mem.hunting = foe ~= nil and distance(mem.lair, foe) <= reach
  if mem.hunting then
    return attack(foe) or path_to(foe)
  end
  return path_to(mem.lair) or wait("lying in wait")
end
