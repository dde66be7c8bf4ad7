-- Hunts with its pack: what one sees all know, and each takes a side of the prey.

local SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
local MEMORY = 15 -- turns for which the pack follows prey that none of them sees

---The cell beside the prey that is this jackal's. The pack shares them out through team.mem.
---@param me Monster
---@param prey Monster
---@return Cell?
local function my_side(me, prey)
  local claims = team.mem.sides
  for i, side in ipairs(SIDES) do
    local x, y = prey.x + side[1], prey.y + side[2]
    local unclaimed = not (claims[i] and claims[i].alive) or claims[i] == me
    if unclaimed and can_move(x, y) and (monster_at(x, y) or me) == me then
      claims[i] = me
      return {x = x, y = y}
    elseif claims[i] == me then
      claims[i] = nil
    end
  end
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
  local pinned = side and distance(me, side) > 0 and (prey.last.action ~= "step")
  return (pinned and path_to(side)) or attack(prey) or path_to(side) or path_to(prey)
end
