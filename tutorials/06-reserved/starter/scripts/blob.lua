-- Chases the player, and should wait when its way is taken.

local function is_taken(x, y)
  -- Look through monsters() here, and return true if one is at x, y.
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
