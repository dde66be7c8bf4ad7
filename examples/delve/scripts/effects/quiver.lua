-- Each of the bearer's attacks uses one of traits.arrows, and with none left it must come close.

local words = require("words")

---@param attacker Monster
---@param who Monster
local function spend_arrow(attacker, who)
  if attacker == who and who.alive then
    who.traits.arrows = who.traits.arrows - 1
    if who.traits.arrows == 0 then
      who.range = 1
      who.traits.verb = "punches"
      remove_effect(who, "quiver")
      words.tell(who, words.the(who) .. " is out of arrows.", "white")
    end
  end
end

---@param attacker Monster
---@param who Monster
function on_hit(attacker, _, _, who)
  spend_arrow(attacker, who)
end

---@param attacker Monster
---@param who Monster
function on_miss(attacker, _, who)
  spend_arrow(attacker, who)
end
