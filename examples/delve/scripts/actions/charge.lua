-- Runs up to a foe along a clear row, column or diagonal, and hits it hard.

local combat = require("combat")
local words = require("words")

local SHORTEST, LONGEST = 3, 5 -- the run, in steps

cost = 200

---@param who Monster
---@param foe Monster
function check(who, foe)
  local dx, dy, steps = math.abs(foe.x - who.x), math.abs(foe.y - who.y), distance(who, foe)
  if steps < SHORTEST or steps > LONGEST or not (dx == 0 or dy == 0 or dx == dy) then
    return false, "no straight run"
  end
  for i, cell in ipairs(line(who, foe)) do
    if i < steps and (reserved(cell.x, cell.y) or not can_move(cell.x, cell.y, who)) then
      return false, "something is in the way"
    end
  end
  return true
end

---@param who Monster
---@param foe Monster
function perform(who, foe)
  local run = line(who, foe)
  place(who, run[#run - 1].x, run[#run - 1].y)
  combat.harm(foe, who.damage + #run - 2, words.the(who) .. " charges, and tosses", who)
end
