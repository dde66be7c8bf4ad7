-- Follows the player while it feels brave, and then retraces its steps.

---@param me Monster
---@return Action?
function think(me)
  me.mem.trail = me.mem.trail or {}
  if turn <= game.param.brave then
    table.insert(me.mem.trail, {x = me.x, y = me.y})
    return toward(player)
  end
  local spot = table.remove(me.mem.trail)
  if not spot then
    return wait()
  end
  say("Back to " .. spot.x .. "," .. spot.y)
  return toward(spot)
end
