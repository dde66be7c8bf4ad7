-- Works out how far to the right the player is, and stays still.

---@param me Monster
---@return Action?
function think(me)
  local across = player.x - me.x
  print(across)
  return step(0, 0)
end
