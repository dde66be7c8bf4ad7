-- Plays the game by what the player has seen, with the actions that the keys use: --set race.player.ai=bot.

local errands = require("bot.errands")
local fighting = require("bot.fighting")

---@param me Monster
---@return Action?
function think(me)
  return fighting.heal(me) or fighting.fight(me) or errands.tidy(me) or errands.travel(me)
end
