-- The bearer looks like a cake, or like its traits.disguise, until it strikes or is struck.

local rulekit = require("rulekit")

local CAKE = {name = "cake", char = "c", color = 14} -- 14 is yellow

---@alias Looks {name: string, char: string, color: integer}

---@param who Monster
---@param data Looks # its true looks
function start(who, data)
  data.name, data.char, data.color = who.name, who.char, who.color
  local looks = who.traits.disguise or CAKE
  who.name = looks.name or CAKE.name
  who.char = looks.char or CAKE.char
  who.color = looks.color or CAKE.color
end

---@param who Monster
---@param data Looks
function finish(who, data)
  rulekit.tell(who, "The " .. who.name .. " is a " .. data.name .. "!", "light red")
  who.name, who.char, who.color = data.name, data.char, data.color
end

---@param who Monster
function on_hit(_, _, _, who)
  remove_effect(who, "disguise")
end

---@param who Monster
function on_miss(_, _, who)
  remove_effect(who, "disguise")
end
