-- Gives 5 hit points to a wounded monster within 3 steps, by default the healer itself.

local rulekit = require("rulekit")

local POINTS = 5
local RANGE = 3 -- in steps

---@param who Monster
---@param target Monster?
function check(who, target)
  if target == nil then
    target = who
  end
  if not rulekit.is_monster(target) then
    return false, "only a monster can be healed"
  elseif distance(who, target) > RANGE then
    return false, "too far"
  elseif target.hp == target.max_hp then
    return false, "not hurt"
  end
  return true
end

---@param who Monster
---@param target Monster?
function perform(who, target)
  target = target or who
  heal(target, POINTS)
  rulekit.tell(target, who.name .. " heals " .. target.name, "light green")
end
