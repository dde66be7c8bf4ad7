-- Follows the player, and says how many steps away they are.

---@param me Monster
---@return Action?
function think(me)
  local across = player.x - me.x
  local down = player.y - me.y
  local steps = math.max(math.abs(across), math.abs(down))
  say(steps)
  return step(sgn(across), sgn(down))
end
