-- Walks down and to the right, until the rules refuse the step.

---@return Action
function think()
  return step(1, 1)
end
