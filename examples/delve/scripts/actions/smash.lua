-- Lands the blow that was wound up, on friend and foe alike.

local combat = require("combat")
local rulekit = require("rulekit")
local words = require("words")

cost = 200

---@param who Monster
function check(who)
  return who.effects.winding ~= nil, "it has not wound up"
end

---@param who Monster
function perform(who)
  local smash, aim, name = who.traits.smash, who.traits.aim, words.the(who)
  remove_effect(who, "winding")
  words.tell(aim, smash.radius > 0 and "Fire roars up from the floor." or "The club comes down.", "white")
  for _, victim in ipairs(rulekit.all_near(aim, smash.radius)) do
    if victim ~= who then
      combat.harm(victim, smash.damage, name .. " " .. smash.verb, who)
    end
  end
end
