-- A ghost picks a target in its race's own way, and takes the turning that leads straightest to it.

---@type table<string, fun(you: Monster): Place>
local TARGETS = {
  grudge = function(you) return you end,
  omen = function(you) return {x = you.x + 12 * game.mem.dx, y = you.y + 6 * game.mem.dy} end,
  miser = function(you) return nearest_foe() or items("bell")[1] or you end,
  mirror = function(you) return {x = width + 1 - you.x, y = you.y} end,
}

---@param me Monster
---@return Action?
function think(me)
  local target = TARGETS[me.race](assert(player))
  if me.effects.fright then
    return flee(player) or wander()
  elseif me.effects.wisp or game.mem.mood == "scatter" then
    target = {x = me.param.corner[1] * width, y = me.param.corner[2] * height}
  end
  local best, least = me.mem.from, math.huge -- it turns back only in a dead end
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    local is_way = (cell.x == me.x or cell.y == me.y) and can_move(cell.x, cell.y)
    local is_back = me.mem.from and distance(cell, me.mem.from) == 0
    local gap = (cell.x - target.x) ^ 2 + (2 * (cell.y - target.y)) ^ 2 -- a cell is twice as tall as it is wide
    if is_way and not is_back and gap < least then
      best, least = cell, gap
    end
  end
  me.mem.from = {x = me.x, y = me.y}
  return best and step(best.x - me.x, best.y - me.y)
end
