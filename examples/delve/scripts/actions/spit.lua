-- Spits a web that slows a foe in view.

local words = require("words")

local RANGE = 4 -- in steps

---@param who Monster
---@param foe Monster
function check(who, foe)
  local is_ready = not who.effects.cooldown and not foe.effects.slow
  return is_ready and distance(who, foe) <= RANGE and sees(foe, who), "no chance to spit"
end

---@param who Monster
---@param foe Monster
function perform(who, foe)
  words.tell(who, words.the(who) .. " spits a web at " .. words.the(foe) .. ".", "light cyan")
  add_effect(foe, "slow", 6)
  add_effect(who, "cooldown", 14)
end
