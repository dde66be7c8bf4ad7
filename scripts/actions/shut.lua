-- Shuts the door in a neighbouring doorway, if nothing is in it.

local rulekit = require("rulekit")

---@param who Monster
---@param cell Place
function check(who, cell)
  if not rulekit.is_place(cell) or terrain_at(cell.x, cell.y) ~= "doorway" then
    return false, "no open door there"
  elseif distance(who, cell) > 1 then
    return false, "too far"
  end
  return not monster_at(cell.x, cell.y) and #items_at(cell.x, cell.y) == 0, "something is in the doorway"
end

---@param who Monster
---@param cell Place
function perform(who, cell)
  set_terrain(cell.x, cell.y, "door")
  rulekit.tell(cell, who.name .. " shuts the door")
end
