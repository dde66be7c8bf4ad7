-- Wakes the shouter's team within earshot, and tells them where it is.

local rulekit = require("rulekit")
local words = require("words")

local RANGE = 12 -- in steps, round walls

---@param who Monster
function perform(who)
  words.tell(who, words.the(who) .. " shouts for help!", "yellow")
  for _, other in ipairs(monsters()) do
    if other ~= who and other.team == who.team and rulekit.in_earshot(who, other, RANGE) then
      remove_effect(other, "dozing")
      other.traits.heard = {x = who.x, y = who.y, turn = turn}
    end
  end
end
