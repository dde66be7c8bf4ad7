-- Steps to any neighbouring cell, and gives a coin to anybody there, if it has one.

---@param me Monster
---@return Action?
function think(me)
  local cell = neighbourhood(me.x, me.y)[rnd(8)]
  local other = shuffle(monsters_at(cell.x, cell.y))[1]
  return act("visit", other) or toward(cell)
end
