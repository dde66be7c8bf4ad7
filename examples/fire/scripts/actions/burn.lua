-- Sets fire to some pines, and burns out.

---@param who Monster
---@param pines Cell[]
function perform(who, pines)
  for _, cell in ipairs(pines) do
    if terrain_at(cell.x, cell.y) == "pine" then -- Another flame may have got there first.
      set_terrain(cell.x, cell.y, "ash")
      spawn("flame", cell.x, cell.y)
    end
  end
  remove(who)
end
