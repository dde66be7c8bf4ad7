-- The bearer looks like a potion, and counts as nobody's foe, until it is in a fight.

local words = require("words")

---@alias TrueLooks {name: string, char: string, color: integer, team: string}

---@param who Monster
---@param data TrueLooks
function start(who, data)
  data.name, data.char, data.color, data.team = who.name, who.char, who.color, who.team
  who.name, who.char, who.color, who.team = "potion of healing", "!", 12, "lurkers"
end

---@param who Monster
---@param data TrueLooks
function finish(who, data)
  who.name, who.char, who.color, who.team = data.name, data.char, data.color, data.team
  words.tell(who, "It has teeth. It is a mimic!", "light magenta")
end

---@param who Monster
function on_hit(_, _, _, who)
  remove_effect(who, "lurking")
end

---@param who Monster
function on_miss(_, _, who)
  remove_effect(who, "lurking")
end
