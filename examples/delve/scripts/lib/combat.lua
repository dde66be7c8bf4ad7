-- How much a blow or a spell hurts.

local words = require("words")

local combat = {}

---A blow does from half to all of the damage, less up to the armour. A dozing victim takes it twice over.
---@param attacker Monster
---@param victim Monster
---@return integer?
function combat.resolve_attack(attacker, victim)
  local unaware = victim.effects.dozing
  if not unaware and attacker.attack + rnd(20) < victim.defence + 10 then
    return nil
  end
  local damage = attacker.damage + 1 - rnd(math.floor(attacker.damage / 2) + 1)
  local stopped = rnd(victim.armour + 1) - 1
  return math.max(1, damage - stopped) * (unaware and 2 or 1)
end

---Hurts someone whatever their armour, and says so.
---@param victim Monster
---@param points integer
---@param cause string # the start of the sentence, such as "the fire burns"
---@param by Monster?
function combat.harm(victim, points, cause, by)
  if not victim.alive then -- an earlier victim may have burst beside it
    return
  end
  local text = cause .. " " .. words.the(victim) .. " for " .. math.min(points, victim.hp) .. "."
  words.tell(victim, text, victim == player and "light red" or "bright white")
  remove_effect(victim, "dozing")
  remove_effect(victim, "lurking")
  hurt(victim, points, by)
end

---Whether the player is down to a third of their life.
---@return boolean
function combat.is_weak()
  return player.hp <= player.max_hp / 3
end

---Warns once each time that the player becomes weak.
function combat.warn_if_weak()
  local weak = combat.is_weak()
  if weak and not game.mem.weak then
    message("You are badly hurt!", "yellow")
    beep()
  end
  game.mem.weak = weak
end

return combat
