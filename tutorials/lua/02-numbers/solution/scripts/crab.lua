-- Walks down a staircase, and says how much floor the room has.

---@return Action?
function think()
  say((width - 2) * (height - 2))
  return step(1, turn % 2)
end
