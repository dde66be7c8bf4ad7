-- Chases the player, but so far only to the left.

---@param me Monster
---@return Action?
function think(me)
  local dx, dy = 0, 0
  if player.x < me.x then
    dx = -1
  end
  return step(dx, dy)
end
