-- Counts the grass on each side, and walks to the side with more.

---@param me Monster
---@return Action?
function think(me)
  local left = 0
  for x = 1, me.x - 1 do
    if terrain_at(x, me.y) == "grass" then
      left = left + 1
    end
  end
  local right = 0
  for x = me.x + 1, width do
    if terrain_at(x, me.y) == "grass" then
      right = right + 1
    end
  end
  say(left .. " left, " .. right .. " right")
  return step(sgn(right - left), 0)
end
