-- The bearer does nothing until it wakes, or is hit.

---@return Action
function think()
  return wait("asleep")
end

---@param victim Place
---@param who Monster
function on_hit(_, victim, _, who)
  if victim == who then
    remove_effect(who, "sleep")
  end
end
