-- The bot's tactics for staying alive.

local danger = require("danger")
local hunt = require("hunt")
local pack = require("pack")

local fighting = {}

local CHASE_TURNS = 6 -- how long it goes on toward a foe that has left its sight

---@param me Monster
---@return Action?
function fighting.heal(me)
  if me.hp <= me.max_hp * 0.3 then
    return act("drink", pack.find(me, "healing"))
  end
end

---Spends a scroll or a potion, if the fight looks likely to cost much of the life that is left.
---@param me Monster
---@param foes Monster[] # nearest first
---@return Action?
local function use_magic(me, foes)
  local strongest, cost = foes[1], 0
  for _, foe in ipairs(foes) do
    if not foe.effects.dozing and not foe.effects.confusion and distance(me, foe) <= 4 then
      cost = cost + foe.damage * foe.hp / me.damage / 2
      strongest = foe.hp > strongest.hp and foe or strongest
    end
  end
  if cost < me.hp * 0.5 then
    return nil
  end
  return distance(me, strongest) > 1 and act("read", pack.find(me, "fireball"), strongest)
    or act("read", pack.find(me, "friendship"), strongest)
    or act("read", pack.find(me, "lightning"), strongest)
    or not me.effects.haste and act("drink", pack.find(me, "speed"))
    or not strongest.effects.confusion and act("read", pack.find(me, "confusion"), strongest)
    or nil
end

---@param me Monster
---@return Action?
function fighting.fight(me)
  if not nearest_foe() then
    local quarry = me.mem.quarry
    return quarry and turn <= quarry.till and explore_to(quarry) or nil
  end
  local foes = {}
  for _, other in ipairs(visible()) do
    if relation(me, other) == "foe" then
      table.insert(foes, other)
    end
  end
  me.mem.quarry = {x = foes[1].x, y = foes[1].y, till = turn + CHASE_TURNS}
  return danger.dodge(me) or use_magic(me, foes) or attack(hunt.weakest_beside(me)) or explore_to(foes[1])
end

return fighting
