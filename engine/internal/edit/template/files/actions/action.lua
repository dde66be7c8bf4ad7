-- Hurts a monster nearby. A race lists it: actions = ["NAME"]
-- Its mind asks for it: return act("NAME", nearest_foe())

---Says whether it can be done now.
---@param who Monster
---@param target Monster
function check(who, target)
  if distance(who, target) > 3 then
    return false, "too far"
  end
  return true
end

---Does it.
---@param who Monster
---@param target Monster
function perform(who, target)
  hurt(target, 1, who)
end
