-- Wakes everyone within 10 steps, round walls but not through them, and tells them where it is in traits.heard.

local rulekit = require("rulekit")

local RANGE = 10 -- in steps; traits.shout_range may change it

---@param who Monster
function perform(who)
  local range = who.traits.shout_range or RANGE
  local where = who -- the message is shown if the player sees this
  for _, other in ipairs(rulekit.all_near(who, range)) do
    if other ~= who and other.alive and rulekit.in_earshot(who, other, range) then
      other.traits.heard = {x = who.x, y = who.y, turn = turn}
      remove_effect(other, "sleep")
      if other == player then
        where = other
      end
    end
  end
  rulekit.tell(where, who.name .. " shouts", "yellow")
end
