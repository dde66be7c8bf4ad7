-- Moves to a cell, takes its sugar, and burns a turn's worth. With none left, the forager starves.

---@param who Monster
---@param cell Cell
function perform(who, cell)
  place(who, cell.x, cell.y)
  who.traits.sugar = who.traits.sugar + layer("sugar", who.x, who.y) - who.traits.metabolism
  set_layer("sugar", who.x, who.y, 0)
  if who.traits.sugar <= 0 then
    remove(who)
  end
end
