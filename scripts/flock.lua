-- Flocks by three rules: go toward the others, fly as they fly, and keep clear of them.

local TOGETHER, ALIKE, APART, HABIT, WHIM = 0.25, 1.5, 0.5, 1, 0.8

---@param me Monster
---@return Action?
function think(me)
  team.mem.headings = team.mem.headings or {}
  local headings = team.mem.headings -- by id, since no mind sees another's me.mem
  local own = headings[me.id] or {0, 0}
  local dx, dy, mates = 0, 0, 0
  for _, other in ipairs(visible()) do
    if other.race == me.race and mates < 6 then
      local pull = distance(me, other) > 1 and TOGETHER or -APART
      local heading = headings[other.id] or own
      dx = dx + pull * (other.x - me.x) + ALIKE * heading[1]
      dy = dy + pull * (other.y - me.y) + ALIKE * heading[2]
      mates = mates + 1
    end
  end
  dx = dx / math.max(mates, 1) + HABIT * own[1] + WHIM * (math.random() - 0.5)
  dy = dy / math.max(mates, 1) + HABIT * own[2] + WHIM * (math.random() - 0.5)

  -- Turn away from a wall before reaching it.
  if not can_move(me.x + 3 * sgn(dx), me.y) then dx = -dx end
  if not can_move(me.x, me.y + 2 * sgn(dy)) then dy = -dy end

  local length = math.max(math.sqrt(dx * dx + dy * dy), 0.001)
  dx, dy = dx / length, dy / length
  headings[me.id] = {dx, dy}
  return toward({x = me.x + math.floor(dx + 0.5), y = me.y + math.floor(dy + 0.5)}) or wander()
end
