-- Eats carrots, and bites when it has none.

local function carrot_at(x, y)
  for _, item in ipairs(items_at(x, y)) do
    if item.kind == "carrot" then
      return item
    end
  end
  return nil
end

---@param me Monster
---@return Action?
function think(me)
  local carrot = carrot_at(me.x, me.y)
  if carrot then
    return eat(carrot)
  end
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    if carrot_at(cell.x, cell.y) then
      return toward(cell)
    end
  end
  return attack(player) or wander()
end
