-- Crawls to the right.

---@return Action?
function think()
  return step(1, 0)
end
