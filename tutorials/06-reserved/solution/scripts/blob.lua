-- Chases the player, and waits when its way is taken.

local function is_taken(x, y)
  for _, other in ipairs(monsters()) do
    if other.x == x and other.y == y then
      return true
    end
  end
  return false
end

---@param me Monster
---@return Action?
function think(me)
  local dx = sgn(player.x - me.x)
  local dy = sgn(player.y - me.y)
  if is_taken(me.x + dx, me.y + dy) then
    return wait("queuing")
  end
  return step(dx, dy)
end
