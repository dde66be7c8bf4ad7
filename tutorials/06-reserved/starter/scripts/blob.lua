-- Chases the player, and should wait when its way is taken.

local function is_taken(x, y)
  -- Look through monsters() here.
  return x == nil or y == nil -- this is never true
end

---@param me Monster
---@return Action?
function think(me)
  local dx, dy = sgn(player.x - me.x), sgn(player.y - me.y)
  if is_taken(me.x + dx, me.y + dy) then
    return wait("queuing")
  end
  return step(dx, dy)
end
