-- Spends a point of mana to scorch a foe.

---@param who Monster
---@param target Monster
function check(who, target)
  if who.traits.mana < 1 then
    return false, "you have no mana"
  elseif distance(who, target) > 4 then
    return false, "it is too far away"
  end
  return true
end

---@param who Monster
---@param target Monster
function perform(who, target)
  who.traits.mana = who.traits.mana - 1
  message("A spark strikes the " .. target.name .. ".", "yellow")
  add_effect(target, "burning", 3, {by = who})
  hurt(target, 2, who)
end
