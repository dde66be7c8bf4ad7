-- Eats carrots, and stops with an error when there are none left.

---@param me Monster
---@return Action?
function think(me)
  local food = nearest("carrot")
  if distance(me, food) == 0 then
    return eat(food)
  end
  return toward(food)
end
