-- Carries food home. Without any it follows a trail, which is strongest where the food was, or else it roams.

local FAINTEST = 0.01 -- that it can smell
local HEEDLESS = 8 -- in turns

---Keeps its heading for a while, which covers more ground than a new one at each step.
---@param me Monster
---@return Action?
local function roam(me)
  local dx, dy = me.mem.dx, me.mem.dy
  if not dx or rnd(6) == 1 or not can_move(me.x + dx, me.y + dy) then
    dx, dy = rnd(3) - 2, rnd(3) - 2
    me.mem.dx, me.mem.dy = dx, dy
  end
  return toward {x = me.x + dx, y = me.y + dy}
end

---Climbs the trail. Where that ends with no food, it pays no heed to trails for a while.
---@param me Monster
---@return Action?
local function follow_trail(me)
  if turn < (me.mem.heedless_until or 0) or layer("trail", me.x, me.y) < FAINTEST then
    return nil
  end
  local up = uphill("trail")
  if not up then
    me.mem.heedless_until = turn + HEEDLESS
  end
  return up
end

---@param me Monster
---@return Action?
function think(me)
  if me.traits.laden then
    return act("carry_home")
  end
  return act("take_food") or follow_trail(me) or roam(me)
end
