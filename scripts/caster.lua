-- Throws a fireball from a safe distance, and runs until its cooldown is over.

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if not foe then
    return wander()
  end
  local in_the_blast = distance(me, foe) <= 1
  if me.effects.cooldown or in_the_blast then
    return flee(foe) or attack(foe) or wait("gathering fire")
  end
  return act("fireball", foe) or path_to(foe)
end
