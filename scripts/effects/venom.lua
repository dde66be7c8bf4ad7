-- A hit of the bearer's that draws blood poisons its victim for 4 turns, or for traits.venom.

local rulekit = require("rulekit")

local TURNS = 4

---@param attacker Monster
---@param victim Monster # or an item, or a wall's cell
---@param damage integer
---@param who Monster
function on_hit(attacker, victim, damage, who)
  if attacker == who and damage > 0 and rulekit.is_monster(victim) then
    rulekit.tell(victim, victim.name .. " is poisoned", "light green")
    add_effect(victim, "poison", who.traits.venom or TURNS, {by = who})
  end
end
