-- The bearer loses 40 of its speed.

local LOSS = 40

---@param who Monster
function start(who)
  who.speed = who.speed - LOSS
end

---@param who Monster
function finish(who)
  who.speed = who.speed + LOSS
end
