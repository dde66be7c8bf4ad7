-- Spends a new level on one of the lessons, by its number.

local experience = require("experience")
local lessons = require("lessons")

---@param who Monster
---@param number integer
function check(who, number)
  return who.traits.lessons > 0 and lessons[number] ~= nil, "you have nothing to learn"
end

---@param who Monster
---@param number integer
function perform(who, number)
  who.traits.lessons = who.traits.lessons - 1
  experience.improve(who, lessons[number].bonus)
end
