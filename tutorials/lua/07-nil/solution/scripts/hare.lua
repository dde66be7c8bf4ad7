-- Eats cake and then carrots, and complains when there is neither.

---@param me Monster
---@return Action?
function think(me)
  local food = nearest("cake") or nearest("carrot")
  if not food then
    say("Hungry")
    return wait()
  end
  if distance(me, food) == 0 then
    return eat(food)
  end
  return toward(food)
end
