-- Stands still, so far.

---@return Action?
function think()
  return step(0, 0)
end
