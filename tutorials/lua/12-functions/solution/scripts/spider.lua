-- Measures the room in four directions, and walks to the middle of it.

-- Counts the free cells up to the first wall in one direction.
---@param who Monster
---@param dx number
---@param dy number
---@return number
local function space(who, dx, dy)
  local count = 0
  local x = who.x + dx
  local y = who.y + dy
  while can_move(x, y) do
    count = count + 1
    x = x + dx
    y = y + dy
  end
  return count
end

---@param me Monster
---@return Action?
function think(me)
  local left = space(me, -1, 0)
  local right = space(me, 1, 0)
  local up = space(me, 0, -1)
  local down = space(me, 0, 1)
  say("L" .. left .. " R" .. right .. " U" .. up .. " D" .. down)
  return step(sgn(right - left), sgn(down - up))
end
