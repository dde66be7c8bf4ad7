-- Comes for you when it sees you, and otherwise shuffles about.

---@return Action?
function think()
  if sees(player) then
    return path_to(player)
  end
  return wander()
end
