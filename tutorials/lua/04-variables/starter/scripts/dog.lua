-- Works out how far to the right the player is, and does nothing about it.

---@param me Monster
---@return Action?
function think(me)
  local across = player.x - me.x
  print(across)
  return step(0, 0)
end
