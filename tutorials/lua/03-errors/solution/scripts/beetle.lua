-- Climbs up and to the right, and says how many cells of floor there are.

---@return Action?
function think()
  say((width - 2) * (height - 2))
  return step(1, -1)
end
