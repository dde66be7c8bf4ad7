-- Moves to an empty cell, however far away.

---@param _ Monster
---@param cell Cell
function check(_, cell)
  return not reserved(cell.x, cell.y), "somebody lives there"
end

---@param who Monster
---@param cell Cell
function perform(who, cell)
  place(who, cell.x, cell.y)
end
