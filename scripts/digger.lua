-- Takes the straight line to the player, and breaks whatever wall is on it.

---Steps into a cell, or else attacks its wall, unless the blow would hit someone who stands in it.
---@param x integer
---@param y integer
---@return Action?
local function go_through(x, y)
  local cell = {x = x, y = y}
  return toward(cell) or (not can_move(x, y) and not monster_at(x, y) and attack(cell)) or nil
end

---@param me Monster
---@return Action?
function think(me)
  local target = (player and player.team ~= me.team and player) or nearest_foe()
  local ahead = target and line(me, target)[1]
  if not ahead then
    return wait("nowhere to dig to")
  end
  -- Some maps allow no diagonals, so it also tries each half of one.
  return attack(target) or go_through(ahead.x, ahead.y) or go_through(ahead.x, me.y) or go_through(me.x, ahead.y)
    or path_to(target) or wander()
end
