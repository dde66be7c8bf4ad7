-- Flocks by three rules: go toward the others, fly as they fly, and keep clear of them.
--
-- A heading is a direction, {dx, dy}. Headings are kept in team.mem, since no mind sees another's me.mem.

-- How strongly each thing steers a bird.
local TOGETHER = 0.25 -- toward a mate
local ALIKE = 1.5 -- along a mate's heading
local APART = 0.5 -- away from a mate that is right beside it
local HABIT = 1 -- along its own heading
local WHIM = 0.8 -- at random

local MAX_MATES = 6 -- it follows only the nearest
local LOOK_AHEAD_X = 3 -- how many cells ahead it looks for a wall
local LOOK_AHEAD_Y = 2

---Applies the three rules to each of the nearest mates, and takes the average.
---@param me Monster
---@param headings table<integer, number[]> # by id
---@param own number[] # its own heading
---@return number dx
---@return number dy
local function follow_mates(me, headings, own)
  local race = me.race
  local dx, dy = 0, 0
  local mates = 0
  for _, other in ipairs(visible()) do
    if mates < MAX_MATES and other.race == race then
      local pull = TOGETHER
      if distance(me, other) <= 1 then
        pull = -APART
      end
      local heading = headings[other.id] or own
      local across, down = offset(me, other)
      dx = dx + pull * across + ALIKE * heading[1]
      dy = dy + pull * down + ALIKE * heading[2]
      mates = mates + 1
    end
  end
  if mates == 0 then
    return 0, 0
  end
  return dx / mates, dy / mates
end

---Scales a direction to a length of 1.
---@param dx number
---@param dy number
---@return number dx
---@return number dy
local function normalize(dx, dy)
  local length = math.max(math.sqrt(dx * dx + dy * dy), 0.001) -- never 0, since we divide by it
  return dx / length, dy / length
end

---@param n number
---@return integer
local function round(n)
  return math.floor(n + 0.5)
end

---@param me Monster
---@return Action?
function think(me)
  team.mem.headings = team.mem.headings or {}
  local headings = team.mem.headings
  local own = headings[me.id] or {0, 0}

  local dx, dy = follow_mates(me, headings, own)
  dx = dx + HABIT * own[1] + WHIM * (math.random() - 0.5)
  dy = dy + HABIT * own[2] + WHIM * (math.random() - 0.5)

  -- Turn away from a wall before reaching it.
  if not can_move(me.x + LOOK_AHEAD_X * sgn(dx), me.y) then
    dx = -dx
  end
  if not can_move(me.x, me.y + LOOK_AHEAD_Y * sgn(dy)) then
    dy = -dy
  end

  dx, dy = normalize(dx, dy)
  headings[me.id] = {dx, dy}
  return toward({x = me.x + round(dx), y = me.y + round(dy)}) or wander()
end
