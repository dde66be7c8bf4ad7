-- Burns everyone on or beside a place in view, friend or foe; by default it is aimed at the nearest foe.

local rulekit = require("rulekit")

local RANGE = 6 -- in steps; traits.fireball_range may change it
local DAMAGE = 4 -- whatever the armour; traits.fireball_damage may change it

---@param who Monster
---@param target Place?
function check(who, target)
  target = target or nearest_foe(who)
  if not game.combat then
    return false, "nobody fights in this game"
  elseif who.effects.cooldown then
    return false, "not ready"
  elseif not (target and rulekit.is_place(target)) then
    return false, "nothing to aim at"
  elseif distance(who, target) > (who.traits.fireball_range or RANGE) then
    return false, "too far"
  elseif not sees(target, who) then
    return false, "out of sight"
  end
  return can_move(target.x, target.y, who), "it cannot burst there" -- in a wall it would burn those behind
end

---@param who Monster
---@param target Place?
function perform(who, target)
  target = assert(target or nearest_foe(who))
  local damage = who.traits.fireball_damage or DAMAGE
  rulekit.tell(target, who.name .. " casts a fireball", "light red")
  if (who.traits.cooldown or 0) > 0 then
    add_effect(who, "cooldown", who.traits.cooldown)
  end
  for _, victim in ipairs(rulekit.all_near(target, 1)) do
    rulekit.tell(victim, victim.name .. " burns for " .. math.min(damage, victim.hp) .. " damage", "light red")
    hurt(victim, damage, who)
  end
end
