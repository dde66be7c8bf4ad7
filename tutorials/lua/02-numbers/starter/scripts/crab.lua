-- Walks to the right, and prints a sum.

---@return Action?
function think()
  print(2 + 3)
  return step(1, 0)
end
