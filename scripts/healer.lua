-- Heals or follows the ally in view that has lost the most, and fights only what is beside it.

---@param me Monster
---@return Action?
function think(me)
  local patient, worst_wound = nil, -1 -- so an unhurt ally will do, to keep close to
  for _, other in ipairs(visible()) do
    local wound = other.max_hp - other.hp
    if wound > worst_wound and relation(me, other) == "ally" then
      patient, worst_wound = other, wound
    end
  end
  return act("heal", patient) or path_to(patient) or attack(nearest_foe()) or wander()
end
