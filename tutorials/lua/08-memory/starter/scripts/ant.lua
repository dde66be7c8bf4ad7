-- Walks to the right, and stays at the first wall for ever.

---@param me Monster
---@return Action?
function think(me)
  local way = 1
  return step(way, 0)
end
