-- Climbs up and to the right, and says how much floor there is.

---@return Action?
function think()
  say((width - 2) * (height - 2))
  return step(1, -1)
end
