-- Puts gear on and takes it off, with its bonus to the wearer's stats.

local pack = require("pack")

local gear = {}

---@param who Monster
---@param item Item
---@param sign 1|-1
local function apply_bonus(who, item, sign)
  for stat, points in pairs(item.param.bonus) do
    who[stat] = who[stat] + sign * points
  end
end

---@param who Monster
---@param slot string
function gear.take_off(who, slot)
  local worn = who.traits.worn[slot]
  if worn then
    apply_bonus(who, worn, -1)
    who.traits.worn[slot] = nil
  end
end

---@param who Monster
---@param item Item
function gear.put_on(who, item)
  gear.take_off(who, item.param.slot)
  apply_bonus(who, item, 1)
  who.traits.worn[item.param.slot] = item
end

---@param who Monster
---@param kinds string[]
function gear.give_kit(who, kinds)
  for _, kind in ipairs(kinds) do
    local item = assert(give(who, kind))
    if pack.is_upgrade(who, item) then
      gear.put_on(who, item)
    end
  end
end

return gear
