-- Hunts with its pack: what one sees all know, and each takes a side of the prey.

local SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
local MEMORY = 15 -- turns for which the pack follows prey that none of them sees

---Claims the nearest side of the prey that no other jackal has. Corners come last.
---@param me Monster
---@param prey Monster
---@return Cell?
local function my_side(me, prey)
  local claims, best, best_cost, place = team.mem.sides, nil, math.huge, nil
  for i, side in ipairs(SIDES) do
    local cell = {x = prey.x + side[1], y = prey.y + side[2]}
    claims[i] = claims[i] ~= me and claims[i] or nil
    local cost = distance(me, cell) + (i > 4 and 3 or 0)
    local open = can_move(cell.x, cell.y) and (monster_at(cell.x, cell.y) or me) == me
    if open and not (claims[i] and claims[i].alive) and cost < best_cost then
      best, best_cost, place = i, cost, cell
    end
  end
  if best then claims[best] = me end
  return place
end

---@param me Monster
---@return Action?
function think(me)
  local pack, seen = team.mem, nearest_foe()
  if seen then
    pack.prey, pack.seen_in, pack.sides = seen, turn, pack.sides or {}
  end
  local prey = pack.prey
  if not (prey and prey.alive) or turn - pack.seen_in > MEMORY then
    return wander()
  end
  local side = my_side(me, prey)
  local way = prey.last.action ~= "step" and path(me, side) -- no time for that if the prey is running
  return (way and #way <= 3 and path_to(side)) or attack(prey) or path_to(side) or path_to(prey)
end
