-- Walks to the right, until something stops it.

---@param me Monster
---@return Action?
function think(me)
  return step(1, 0)
end
