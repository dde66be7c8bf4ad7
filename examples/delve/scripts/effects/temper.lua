-- A blow that leaves the bearer with half of its life or less puts it in a rage.

---@param victim Monster
---@param who Monster
function on_hit(_, victim, _, who)
  if victim == who and who.alive and who.hp <= who.max_hp / 2 then
    add_effect(who, "rage")
  end
end
