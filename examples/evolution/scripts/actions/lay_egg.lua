-- Adds a child, whose shade is the parent's with a small error.

---@param _ Monster
---@param cell Cell
function check(_, cell)
  return not reserved(cell.x, cell.y), "there is no room there"
end

---@param who Monster
---@param cell Cell
function perform(who, cell)
  local shade = math.max(0, math.min(gauss(who.traits.shade, game.param.mutation), 1))
  local color = shade < 0.3 and "bright white" or shade < 0.6 and "white" or "gray"
  spawn("moth", cell.x, cell.y, {color = color, traits = {shade = shade}})
end
