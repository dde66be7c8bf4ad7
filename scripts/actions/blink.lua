-- Jumps to a free cell in view and within 5 steps: the one that is given, or else one at random.

local rulekit = require("rulekit")

local RANGE = 5 -- in steps; traits.blink_range may change it

---@param who Monster
---@param cell Place?
function check(who, cell)
  local range = who.traits.blink_range or RANGE
  if cell == nil then
    return #rulekit.free_cells(who, range) > 0, "nowhere to land"
  elseif not rulekit.is_place(cell) then
    return false, "the target must be a cell"
  elseif distance(who, cell) > range then
    return false, "too far"
  elseif not sees(cell, who) then
    return false, "out of sight"
  end
  return can_move(cell.x, cell.y, who) and not monster_at(cell.x, cell.y), "no room there"
end

---@param who Monster
---@param cell Place?
function perform(who, cell)
  if not cell then
    local free = rulekit.free_cells(who, who.traits.blink_range or RANGE)
    cell = free[rnd(#free)]
  end
  rulekit.tell(who, who.name .. " blinks", "light cyan")
  place(who, cell.x, cell.y)
end
