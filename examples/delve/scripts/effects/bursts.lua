-- When the bearer dies it burns everyone beside it.

local combat = require("combat")
local rulekit = require("rulekit")

local DAMAGE = 9

---@param victim Monster
---@param who Monster
function on_death(victim, _, who)
  if victim == who then
    for _, other in ipairs(rulekit.all_near({x = who.x, y = who.y}, 1)) do
      combat.harm(other, DAMAGE, "the bursting bloat burns")
    end
  end
end
