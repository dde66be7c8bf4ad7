-- Prints the dance that the map asks for, and does not dance it.

---@param me Monster
---@return Action?
function think(me)
  local dance = game.param.dance
  print(dance)
  return wait()
end
