-- What is worth a walk, for the key that explores and for the bot.

local levels = require("levels")
local pack = require("pack")

local wants = {}

---Whether an item is worth a walk. Gear is, if it is better than what is worn.
---@param who Monster
---@param item Item
---@return boolean
function wants.item(who, item)
  if item.param.touch then
    return true
  end
  return not item.traits.dropped and not pack.is_full(who) and (not item.param.slot or pack.is_upgrade(who, item))
end

---The nearest item that the player has seen, wants, and knows a way to.
---@param who Monster
---@return Item?
function wants.next_to_fetch(who)
  local best
  for _, item in ipairs(items()) do
    local is_known = not item.holder and item.traits.seen
    local is_nearer = is_known and (not best or distance(who, item) < distance(who, best))
    if is_nearer and wants.item(who, item) and explore_to(item) then
      best = item
    end
  end
  return best
end

---The cell before the vault's gate, if the player has seen that gate and holds the key.
---@param who Monster
---@return Cell?
function wants.porch(who)
  local gate = levels.current().gate
  if gate and explored(gate.x, gate.y) and pack.find(who, "key") then
    return {x = gate.x - 1, y = gate.y}
  end
end

return wants
