-- The bearer loses 2 life each turn, and cannot regrow.

---@param who Monster
function tick(who)
  hurt(who, 2)
end
