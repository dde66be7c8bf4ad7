-- Opens every door on its way to the player, or to the nearest foe, and shuts each one behind it.

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if not foe and player and relation(me, player) == "foe" then
    foe = player
  end
  local door = me.mem.door -- the doorway that it stood in last time
  me.mem.door = terrain_at(me.x, me.y) == "doorway" and {x = me.x, y = me.y} or nil
  return attack(foe) or act("shut", door) or path_to(foe) or wander()
end
