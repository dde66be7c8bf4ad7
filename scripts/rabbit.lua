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

---A tactic: eats a carrot in its own cell.
---@param me Monster
---@return Action?
local function eat_carrot(me)
  local carrot = carrot_at(me)
  if carrot then
    return eat(carrot)
  end
end

---A tactic: hops onto a carrot in a neighbouring cell.
---@param me Monster
---@return Action?
local function hop_to_carrot(me)
  for _, cell in ipairs(neighbourhood(me.x, me.y, 1)) do
    if carrot_at(cell) then
      local hop = toward(cell)
      if hop then
        return hop
      end
    end
  end
end

---A tactic: bites the player, or the nearest foe if no player is against it.
---@param me Monster
---@return Action?
local function bite(me)
  if player and relation(me, player) == "foe" then
    return attack(player)
  end
  return attack(nearest_foe())
end

---@param me Monster
---@return Action?
function think(me)
  return eat_carrot(me) or hop_to_carrot(me) or bite(me) or wander()
end
