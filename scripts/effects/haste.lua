-- Adds 100 to the bearer's speed, or data.bonus, and takes only that back, so other changes of speed remain.

local BONUS = 100
local MAX_SPEED = 10000 -- the engine allows no more

---@param who Monster
---@param data {bonus: integer?, hasted: integer}
function start(who, data)
  data.bonus = math.min(data.bonus or BONUS, MAX_SPEED - who.speed)
  who.speed = who.speed + data.bonus
  data.hasted = who.speed
end

---@param who Monster
---@param data {bonus: integer, hasted: integer}
function finish(who, data)
  -- After a drop to no more than the bonus, the speed has been replaced, and the bonus is gone already.
  local has_bonus = who.speed == data.hasted or who.speed > data.bonus
  if has_bonus then
    who.speed = who.speed - data.bonus
  end
end
