-- Steps to any free neighbouring cell, at random.

---@return Action?
function think()
  return wander()
end
