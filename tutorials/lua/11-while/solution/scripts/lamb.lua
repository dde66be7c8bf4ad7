-- Looks along its row for grass, or else tries the next row.

---@param me Monster
---@return Action?
function think(me)
  if terrain_at(me.x, me.y) == "grass" then
    return wait()
  end
  local x = me.x + 1
  local found = false
  while can_move(x, me.y) do
    if terrain_at(x, me.y) == "grass" then
      found = true
      break
    end
    x = x + 1
  end
  local gap = x - me.x
  if found then
    say("Grass in " .. gap)
    return step(1, 0)
  end
  say("Wall in " .. gap)
  return step(0, 1)
end
