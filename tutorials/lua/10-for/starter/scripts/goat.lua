-- Counts the grass in just one cell, the next on its right.

---@param me Monster
---@return Action?
function think(me)
  local right = 0
  if terrain_at(me.x + 1, me.y) == "grass" then
    right = right + 1
  end
  say(right .. " right")
  return wait()
end
