-- Puts on a piece of gear, and leaves on the floor the one that it replaces.

local gear = require("gear")
local pack = require("pack")

---@param who Monster
---@param item Item
function check(who, item)
  if pack.is_worn(who, item) then
    return false, "you are using that already"
  end
  return pack.can_use(who, item, "equip"), "you have no such gear"
end

---@param who Monster
---@param item Item
function perform(who, item)
  local old = who.traits.worn[item.param.slot]
  gear.put_on(who, item)
  message("You equip the " .. item.name .. ": " .. item.param.note .. ".", "light green")
  if old then
    do_action(who, drop(old))
  end
end
