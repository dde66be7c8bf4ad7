-- Chases the player, but so far only to the left.

---@param me Monster
---@return Action?
function think(me)
  local dx = 0
  local dy = 0
  if player.x < me.x then
    dx = -1
  end
  -- Ask the other three questions here.
  return step(dx, dy)
end
