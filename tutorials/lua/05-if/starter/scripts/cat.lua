-- Walks to the right, however near the player is.

---@param me Monster
---@return Action?
function think(me)
  local gap = player.x - me.x
  print(gap)
  return step(1, 0)
end
