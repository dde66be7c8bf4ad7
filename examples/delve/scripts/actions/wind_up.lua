-- Marks where the great blow of traits.smash will land, early enough for whoever is there to get clear.

local words = require("words")

---@param who Monster
---@param foe Monster
function check(who, foe)
  return not who.effects.winding and distance(who, foe) <= who.traits.smash.range, "too far"
end

---@param who Monster
---@param foe Monster
function perform(who, foe)
  local radius = who.traits.smash.radius
  who.traits.aim = {x = foe.x, y = foe.y, turn = turn + radius + 1}
  add_effect(who, "winding", radius + 2)
  local deed = radius > 0 and " points, and the floor glows." or " raises its club."
  words.tell(who, words.the(who) .. deed .. (foe == player and " Move!" or ""), "yellow")
end
