-- Passes the illness to somebody who is susceptible.

---@param _ Monster
---@param other Monster
function check(_, other)
  return other.race == "susceptible", "that one is " .. other.race
end

---@param _ Monster
---@param other Monster
function perform(_, other)
  add_effect(other, "illness", game.param.days)
end
