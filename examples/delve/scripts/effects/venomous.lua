-- The bearer's bite poisons for 4 turns.

---@param attacker Monster
---@param victim Monster
---@param who Monster
function on_hit(attacker, victim, _, who)
  if attacker == who then
    add_effect(victim, "poison", 4, {by = who})
  end
end
