-- Reads a scroll from the pack at a cell in view.

local pack = require("pack")
local scrolls = require("scrolls")

---@param who Monster
---@param scroll Item
---@param cell Place
function check(who, scroll, cell)
  if not pack.can_use(who, scroll, "read") then
    return false, "you have no such scroll"
  elseif distance(who, cell) > scrolls.RANGE then
    return false, "that is too far"
  elseif not sees(cell, who) then
    return false, "you cannot see that place"
  end
  return scrolls.SPELLS[scroll.kind].check(who, cell)
end

---@param who Monster
---@param scroll Item
---@param cell Place
function perform(who, scroll, cell)
  local spell = scrolls.SPELLS[scroll.kind]
  message("You read the " .. scroll.name .. ".", "light magenta")
  remove(scroll)
  spell.cast(who, {x = cell.x, y = cell.y})
end
