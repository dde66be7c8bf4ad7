-- The bearer hears the nearest foe within 8 steps that is not keeping still, and notes where in traits.heard.

local rulekit = require("rulekit")

local RANGE = 8 -- in steps; traits.hearing may change it

---@param who Monster
function tick(who)
  local range = who.traits.hearing or RANGE
  for _, other in ipairs(rulekit.all_near(who, range)) do
    local noisy = other.last.action ~= nil and other.last.action ~= "wait"
    if noisy and relation(who, other) == "foe" and rulekit.in_earshot(who, other, range) then
      who.traits.heard = {x = other.x, y = other.y, turn = turn}
      return
    end
  end
end
