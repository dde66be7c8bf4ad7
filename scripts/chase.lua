-- Goes straight for the player, or for the nearest foe on a map without one.

---@param me Monster
---@return Action
function think(me)
  local target = player or nearest_foe()
  if not target then
    return wait("nobody to chase")
  end
  return attack(target) or step(sgn(target.x - me.x), sgn(target.y - me.y))
end
