-- The bearer sleeps until it is hit or roused, or happens to notice the player.

local words = require("words")

local WAKE_ONE_IN = 5 -- for each turn that the player is in view

---@return Action
function think()
  return wait("dozing")
end

---@param who Monster
function tick(who)
  if sees(player, who) and rnd(WAKE_ONE_IN) == 1 then
    remove_effect(who, "dozing")
    words.tell(who, words.the(who) .. " wakes.", "white")
  end
end

---@param who Monster
function on_hit(_, _, _, who)
  remove_effect(who, "dozing")
end
