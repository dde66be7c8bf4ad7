-- Drifts in a straight line at any angle, and bounces off whatever stops it.
--
-- It stands on one cell at a time, so it remembers how far off the centre it really is.

local PACE = 0.5 -- in cells a turn; a race's [param] may change it

---The movement along x, or along y.
---@class Axis
---@field off number # how far it is from the centre of its cell
---@field speed number # in cells a turn

---Chooses the line that it starts on.
---@param me Monster
local function set_off(me)
  local degrees = me.param.angle or math.random() * 360
  local angle = math.rad(degrees)
  local pace = math.min(me.param.pace or PACE, 1) -- a step is one cell at most
  me.mem.x = {off = 0, speed = pace * math.cos(angle)}
  me.mem.y = {off = 0, speed = pace * math.sin(angle)}
end

---@param axis Axis
---@return integer # the step that it would take along the axis: -1, 0 or 1
local function next_step(axis)
  return math.floor(axis.off + axis.speed + 0.5)
end

---Turns round at the edge of the cell, as light does at a mirror.
---@param axis Axis
---@param blocked integer # the step that it could not take
local function bounce(axis, blocked)
  axis.speed = -axis.speed
  axis.off = blocked - axis.off
end

---@param me Monster
---@return Action?
function think(me)
  if not me.mem.x then
    set_off(me)
  end
  local across, down = me.mem.x, me.mem.y

  local dx = next_step(across)
  if dx ~= 0 and not can_move(me.x + dx, me.y) then
    bounce(across, dx)
    dx = 0
  end
  across.off = across.off + across.speed - dx

  local dy = next_step(down)
  if dy ~= 0 and not can_move(me.x + dx, me.y + dy) then
    bounce(down, dy)
    dy = 0
  end
  down.off = down.off + down.speed - dy

  return step(dx, dy)
end
