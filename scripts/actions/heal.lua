-- Gives 5 hit points to a wounded monster within 3 steps.

---@param who Monster
---@param target Monster
function check(who, target)
  if distance(who, target) > 3 then
    return false, "too far"
  end
  if target.hp == target.max_hp then
    return false, "not hurt"
  end
  return true
end

---@param who Monster
---@param target Monster
function perform(who, target)
  heal(target, 5)
  message(who.name .. " heals " .. target.name, "light green")
end
