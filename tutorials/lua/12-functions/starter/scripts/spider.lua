-- Counts the free cells on its right, and in no other direction.

---@param me Monster
---@return Action?
function think(me)
  local count = 0
  local x = me.x + 1
  while can_move(x, me.y) do
    count = count + 1
    x = x + 1
  end
  say("R" .. count)
  return wait()
end
