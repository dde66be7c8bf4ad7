-- Takes the stairs that the player stands on.

local dungeon = require("dungeon")

local DEPTH_CHANGE = {downstairs = 1, upstairs = -1}

---@param who Monster
function check(who)
  return DEPTH_CHANGE[terrain_at(who.x, who.y)] ~= nil, "there are no stairs here"
end

---@param who Monster
function perform(who)
  dungeon.travel(DEPTH_CHANGE[terrain_at(who.x, who.y)])
end
