-- The mind of the NAME. It walks toward the player.

---@param me Monster
---@return Action?
function think(me)
  return toward(player) or wander()
end
