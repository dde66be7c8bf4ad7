-- Eats a carrot within reach, else bites a foe within reach, else hops about.

---The first carrot in a cell's stack.
---@param place Place
---@return Item?
local function carrot_at(place)
  for _, item in ipairs(items_at(place.x, place.y)) do
    if item.kind == "carrot" then
      return item
    end
  end
end

---@param me Monster
---@return Action?
function think(me)
  local underfoot = carrot_at(me)
  if underfoot then
    return eat(underfoot)
  end
  for _, cell in ipairs(neighbourhood(me.x, me.y, 1)) do
    local hop = carrot_at(cell) and toward(cell)
    if hop then
      return hop
    end
  end
  return attack((player and player.team ~= me.team and player) or nearest_foe()) or wander()
end
