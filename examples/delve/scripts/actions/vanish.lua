-- Blinks to one of the furthest cells in view within 4 steps, and then cannot for a while.

local rulekit = require("rulekit")
local words = require("words")

local RANGE = 4 -- in steps
local REST = 8 -- in turns

---@param who Monster
function check(who)
  return turn >= (who.traits.next_blink or 0) and #rulekit.free_cells(who, RANGE) > 0, "it cannot blink now"
end

---@param who Monster
function perform(who)
  local free = rulekit.free_cells(who, RANGE)
  local cell = free[#free + 1 - rnd(math.ceil(#free / 3))]
  words.tell(who, words.the(who) .. " blinks away.", "light cyan")
  place(who, cell.x, cell.y)
  who.traits.next_blink = turn + REST
end
