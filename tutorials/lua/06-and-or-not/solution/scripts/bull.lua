-- Sleeps, watches, or charges at a player who is near and in line.

---@param me Monster
---@return Action?
function think(me)
  if not sees(player) then
    say("Zzz")
    return wait()
  end
  local in_line = me.x == player.x or me.y == player.y
  if in_line and distance(me, player) <= 5 then
    return toward(player)
  end
  return wait()
end
