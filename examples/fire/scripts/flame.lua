-- Sets fire to the pines on its four sides.

local SIDES = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

---@param me Monster
---@return Action?
function think(me)
  local pines = {}
  for _, side in ipairs(SIDES) do
    local x, y = me.x + side[1], me.y + side[2]
    if terrain_at(x, y) == "pine" then
      table.insert(pines, {x = x, y = y})
    end
  end
  return act("burn", pines)
end
