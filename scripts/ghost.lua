-- Drifts in a straight line at any angle, and bounces off whatever stops it.
--
-- It stands on one cell at a time, so it remembers how far off the centre it really is.

---Moves along one axis, and turns round if the next cell that way is closed.
---@param axis {off: number, speed: number}
---@param is_open fun(by: integer): boolean
---@return integer # the step along it: -1, 0 or 1
local function drift(axis, is_open)
  local by = math.floor(axis.off + axis.speed + 0.5)
  if by ~= 0 and not is_open(by) then
    axis.speed, axis.off, by = -axis.speed, by - axis.off, 0 -- as in a mirror
  end
  axis.off = axis.off + axis.speed - by
  return by
end

---@param me Monster
---@return Action?
function think(me)
  if not me.mem.x then
    local angle = math.rad(me.param.angle or math.random() * 360)
    local pace = math.min(me.param.pace or 0.5, 1)
    me.mem.x = {off = 0, speed = pace * math.cos(angle)}
    me.mem.y = {off = 0, speed = pace * math.sin(angle)}
  end
  local dx = drift(me.mem.x, function(by) return can_move(me.x + by, me.y) end)
  local dy = drift(me.mem.y, function(by) return can_move(me.x + dx, me.y + by) end)
  return step(dx, dy)
end
