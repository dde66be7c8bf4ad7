-- Heals a friend in view that is badly enough hurt.

local words = require("words")

local POINTS = 8

---@param who Monster
---@param friend Monster
function check(who, friend)
  return not who.effects.cooldown and friend.max_hp - friend.hp >= POINTS and sees(friend, who), "no call for it"
end

---@param who Monster
---@param friend Monster
function perform(who, friend)
  heal(friend, POINTS)
  add_effect(who, "cooldown", 2)
  words.tell(friend, words.the(who) .. " heals " .. words.the(friend) .. ".", "light magenta")
end
