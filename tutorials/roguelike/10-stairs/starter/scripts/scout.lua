-- A robot that plays your game. The checks use it, so keep it.
-- It hits whoever is beside it, and makes for the stairs.
-- Where there are no stairs, it hunts the monsters.

---@return Cell?
local function find_stairs()
  for y = 1, height do
    for x = 1, width do
      if terrain_at(x, y) == "stairs" then
        return {x = x, y = y}
      end
    end
  end
end

---@param me Monster
---@return Action?
function think(me)
  if me.mem.area ~= area then -- It looks once on each floor.
    me.mem.area = area
    me.mem.stairs = find_stairs()
  end
  return attack(nearest_foe())
    or path_to(me.mem.stairs)
    or path_to(monsters()[1])
    or wander()
end
