-- Drinks a potion from the pack.

local pack = require("pack")

---@type table<string, fun(who: Monster)>
local POTIONS = {
  healing = function(who)
    message("You regain " .. heal(who, math.ceil(who.max_hp / 2)) .. " life.", "light green")
    remove_effect(who, "poison")
  end,
  speed = function(who)
    add_effect(who, "haste", 10)
  end,
  might = function(who)
    who.damage = who.damage + 1
    message("You feel stronger.", "light green")
  end,
}

---@param who Monster
---@param potion Item
function check(who, potion)
  if potion.kind == "healing" and who.hp == who.max_hp then
    return false, "you are not hurt"
  end
  return pack.can_use(who, potion, "drink"), "you have no such potion"
end

---@param who Monster
---@param potion Item
function perform(who, potion)
  POTIONS[potion.kind](who)
  remove(potion)
end
