-- What the bot does between fights.

local lessons = require("lessons")
local levels = require("levels")
local pack = require("pack")
local wants = require("wants")

local errands = {}

local LONGEST_STAY = 700 -- after so many turns on a level, it takes the stairs as soon as it knows them

---Takes each lesson in turn, wears the best gear, and drinks what does good for ever.
---@param me Monster
---@return Action?
function errands.tidy(me)
  if me.traits.lessons > 0 then
    return act("train", 1 + (me.traits.level - me.traits.lessons) % #lessons)
  end
  return act("drink", pack.find(me, "might")) or act("equip", pack.find_upgrade(me)) or nil
end

---A tactic: goes for an item. A mimic fools it as it would a person.
---@param me Monster
---@return Action?
local function fetch(me)
  local item = me.mem.fetching
  if not (item and item.alive and item.area == area and not item.holder and distance(me, item) > 0) then
    item = wants.next_to_fetch(me)
    me.mem.fetching = item
  end
  return item and explore_to(item) or explore_to(nearest("mimic"))
end

---@param me Monster
---@return Action?
local function take_stairs(me)
  local stairs = levels.known_stairs("down")
  return stairs and (distance(me, stairs) == 0 and act("climb") or explore_to(stairs))
end

---A tactic: takes the key to the gate, and walks into that.
---@param me Monster
---@return Action?
local function open_vault(me)
  local porch = wants.porch(me)
  if porch and distance(me, porch) == 0 then
    return step(1, 0)
  end
  return (explore_to(porch))
end

---Gathers, explores and goes down, in that order.
---@param me Monster
---@return Action?
function errands.travel(me)
  if me.mem.area ~= area then
    me.mem.area, me.mem.arrived, me.mem.quarry = area, turn, nil
  end
  local level = levels.current()
  local in_a_hurry = area == "start" or turn - me.mem.arrived > LONGEST_STAY
  return in_a_hurry and take_stairs(me)
    or me.hp < me.max_hp * 0.6 and explore_to(level.fountain)
    or fetch(me)
    or open_vault(me)
    or explore()
    or me.hp <= me.max_hp * 0.75 and explore_to(level.fountain)
    or take_stairs(me)
    or wander()
end

return errands
