-- Stays if enough of its neighbours are like it, and otherwise moves to any empty house.

---@param me Monster
---@return Action?
function think(me)
  local neighbours = count_near(me, 1)
  local alike = count_near(me, 1, me.race)
  if alike >= game.param.wish * neighbours then
    return wait("content")
  end
  return act("move_house", free_cell())
end
