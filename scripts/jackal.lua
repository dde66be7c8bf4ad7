-- Hunts with its pack: what one sees all know, and each takes a side of the prey.
--
-- The pack shares team.mem:
--   prey     the foe that a jackal saw last
--   seen_in  the turn in which it saw that foe
--   sides    the jackal that has claimed each side, by the side's number in SIDES

local SIDES = {
  {dx = 1, dy = 0},
  {dx = -1, dy = 0},
  {dx = 0, dy = 1},
  {dx = 0, dy = -1},
  {dx = 1, dy = 1, corner = true},
  {dx = -1, dy = -1, corner = true},
  {dx = 1, dy = -1, corner = true},
  {dx = -1, dy = 1, corner = true},
}
local CORNER_COST = 3 -- a corner counts as this many steps further away, so corners are taken last
local SHORT_WALK = 3 -- the steps that it will walk to its side before it bites
local MEMORY = 15 -- the turns for which the pack follows prey that none of them sees

---Whether this jackal could stand in a cell.
---@param me Monster
---@param cell Cell
---@return boolean
local function has_room(me, cell)
  if not can_move(cell.x, cell.y) then
    return false
  end
  local occupant = monster_at(cell.x, cell.y)
  return occupant == nil or occupant == me
end

---Claims the nearest side of the prey that no other jackal has.
---@param me Monster
---@param prey Monster
---@return Cell? # nil if no side is free
local function claim_side(me, prey)
  local claims = team.mem.sides
  local best_number, best_cell
  local best_cost = math.huge
  for number, side in ipairs(SIDES) do
    if claims[number] == me then
      claims[number] = nil -- it chooses afresh each time
    end
    local owner = claims[number]
    local taken = owner and owner.alive

    local cell = {x = prey.x + side.dx, y = prey.y + side.dy}
    local cost = distance(me, cell)
    if side.corner then
      cost = cost + CORNER_COST
    end

    if cost < best_cost and not taken and has_room(me, cell) then
      best_number = number
      best_cell = cell
      best_cost = cost
    end
  end
  if best_number then
    claims[best_number] = me
  end
  return best_cell
end

---A tactic: steps toward its side, if that is a short walk and the prey is not running.
---@param me Monster
---@param prey Monster
---@param side Cell?
---@return Action?
local function surround(me, prey, side)
  if prey.last.action == "step" then
    return nil
  end
  local way = path(me, side)
  if way and #way <= SHORT_WALK then
    return path_to(side)
  end
end

---@param me Monster
---@return Action?
function think(me)
  local pack = team.mem
  local foe = nearest_foe()
  if foe then
    pack.prey = foe
    pack.seen_in = turn
    pack.sides = pack.sides or {}
  end

  local prey = pack.prey
  local hunting = prey and prey.alive and turn - pack.seen_in <= MEMORY
  if not hunting or relation(me, prey) ~= "foe" then
    return wander()
  end
  local side = claim_side(me, prey)
  return surround(me, prey, side) or attack(prey) or path_to(side) or path_to(prey)
end
