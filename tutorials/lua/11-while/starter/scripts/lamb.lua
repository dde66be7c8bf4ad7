-- Stays on grass, and otherwise walks down without looking for any.

---@param me Monster
---@return Action?
function think(me)
  if terrain_at(me.x, me.y) == "grass" then
    return wait()
  end
  return step(0, 1)
end
