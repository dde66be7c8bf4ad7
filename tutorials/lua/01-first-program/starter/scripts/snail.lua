-- Tells the snail what to do in each turn.

---@return Action?
function think()
  return step(0, 0)
end
