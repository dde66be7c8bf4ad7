-- Goes to the most sugar that it sees in the four directions, and among equals to the nearest.

local DIRECTIONS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

---@param me Monster
---@return Action?
function think(me)
  local best = {x = me.x, y = me.y}
  local most = layer("sugar", me.x, me.y)
  local directions = shuffle(DIRECTIONS)
  for steps = 1, me.traits.vision do
    for _, by in ipairs(directions) do
      local x, y = me.x + steps * by[1], me.y + steps * by[2]
      local sugar = layer("sugar", x, y)
      if sugar > most and not reserved(x, y) then
        best.x, best.y, most = x, y, sugar
      end
    end
  end
  return act("harvest", best)
end
