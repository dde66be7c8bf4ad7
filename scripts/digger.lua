-- Takes the straight line to the player, and breaks whatever wall is on it.

---Attacks the wall in a cell, unless the blow would hit someone who stands in it.
---@param cell Cell
---@return Action?
local function dig(cell)
  if can_move(cell.x, cell.y) or monster_at(cell.x, cell.y) then
    return nil
  end
  return attack(cell)
end

---Steps into a cell, or else digs at it.
---@param x integer
---@param y integer
---@return Action?
local function go_through(x, y)
  local cell = {x = x, y = y}
  return toward(cell) or dig(cell)
end

---@param me Monster
---@return Action?
function think(me)
  local target = player
  if not player or relation(me, player) ~= "foe" then
    target = nearest_foe()
  end
  local ahead = target and line(me, target)[1] -- the first cell on the line, if there is a target
  if not ahead then
    return wait("nowhere to dig to")
  end
  return attack(target)
    or go_through(ahead.x, ahead.y)
    or go_through(ahead.x, me.y) -- some maps allow no diagonals, so it also tries each half of one
    or go_through(me.x, ahead.y)
    or path_to(target)
    or wander()
end
