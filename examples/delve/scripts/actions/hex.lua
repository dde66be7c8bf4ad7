-- Confuses a foe in view.

local words = require("words")

local RANGE = 5 -- in steps

---@param who Monster
---@param foe Monster
function check(who, foe)
  local is_ready = not who.effects.cooldown and not foe.effects.confusion
  return is_ready and distance(who, foe) <= RANGE and sees(foe, who), "no chance to hex"
end

---@param who Monster
---@param foe Monster
function perform(who, foe)
  words.tell(who, words.the(who) .. " hexes " .. words.the(foe) .. ".", "light magenta")
  add_effect(foe, "confusion", 4)
  add_effect(who, "cooldown", 12)
end
