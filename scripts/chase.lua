-- Goes straight for the player, or for the nearest foe if no player is against it.

---@param me Monster
---@return Action
function think(me)
  local target = player
  if not player or relation(me, player) ~= "foe" then
    target = nearest_foe()
  end
  if not target then
    return wait("nobody to chase")
  end
  local dx, dy = offset(me, target)
  return attack(target) or step(sgn(dx), sgn(dy))
end
