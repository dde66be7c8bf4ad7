-- Chases the player.

---@param me Monster
---@return Action?
function think(me)
  return step(sgn(player.x - me.x), sgn(player.y - me.y))
end
