-- Takes what it sees, even from a foe's hands, and carries it to its hoard.

local DUST_SIZE = 1 -- only what is larger is worth taking
local HOARD_RADIUS = 1 -- the hoard is the cell where it started, and those this near to it

---The nearest thing worth taking that is not in the hoard already.
---@param hoard Cell
---@return Item?
local function find_loot(hoard)
  local foe = nearest_foe()
  if foe and foe.carrying then
    return foe.carrying
  end
  for _, item in ipairs(visible_items()) do
    if item.size > DUST_SIZE and distance(item, hoard) > HOARD_RADIUS then
      return item
    end
  end
end

---It takes from its own cell, or from the hands of a neighbour.
---@param me Monster
---@param item Item
---@return boolean
local function within_reach(me, item)
  if item.holder then
    return distance(me, item) <= 1
  end
  return distance(me, item) == 0
end

---A tactic: steps aside if its last drop failed, which means that this cell is full.
---@param me Monster
---@return Action?
local function leave_full_cell(me)
  if me.last.action == "drop" and not me.last.ok then
    return wander()
  end
end

---A tactic: steps toward the hoard, unless it is there.
---@param me Monster
---@param hoard Cell
---@return Action?
local function go_home(me, hoard)
  if distance(me, hoard) > HOARD_RADIUS then
    return path_to(hoard)
  end
end

---@param me Monster
---@return Action?
function think(me)
  me.mem.hoard = me.mem.hoard or {x = me.x, y = me.y}
  local hoard = me.mem.hoard
  if me.carrying then
    return leave_full_cell(me) or go_home(me, hoard) or drop()
  end
  local item = find_loot(hoard)
  if item and within_reach(me, item) and me.last.ok then -- after a failure it moves before it tries again
    return pick_up(item)
  end
  return path_to(item) or wander()
end
