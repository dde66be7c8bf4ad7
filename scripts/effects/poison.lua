-- Takes a hit point each turn. If it kills, data.by is the killer.

---@param who Monster
---@param data {by: Monster?}
function tick(who, data)
  hurt(who, 1, data.by)
end
