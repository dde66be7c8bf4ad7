-- The bearer staggers in a random direction, whatever it meant to do.

---@param who Monster
---@return Action
function think(who)
  return wander(who) or wait("confused")
end
