-- The bearer regains half of the life that its blows take.

---@param attacker Monster
---@param damage integer
---@param who Monster
function on_hit(attacker, _, damage, who)
  if attacker == who and who.alive then
    heal(who, math.ceil(damage / 2))
  end
end
