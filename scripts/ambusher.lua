-- Lies still until a foe comes within a leap, and never strays far from its lair.

-- Both are distances from the lair. A race's [param] may change them.
local LEAP = 3 -- a foe this near starts a hunt
local LEASH = 6 -- a foe beyond this ends it

---@param me Monster
---@return Action?
function think(me)
  local mem = me.mem
  mem.lair = mem.lair or {x = me.x, y = me.y}

  local reach = me.param.leap or LEAP
  if mem.hunting then
    reach = me.param.leash or LEASH
  end

  local foe = nearest_foe()
  mem.hunting = foe ~= nil and distance(mem.lair, foe) <= reach
  if mem.hunting then
    return attack(foe) or path_to(foe)
  end
  return path_to(mem.lair) or wait("lying in wait")
end
