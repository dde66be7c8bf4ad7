-- Oozes toward the nearest foe; the splitting is the work of its race's effect.

---@return Action?
function think()
  local foe = nearest_foe()
  return attack(foe) or path_to(foe) or wander()
end
