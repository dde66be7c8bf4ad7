-- Bites, and keeps away until its poison has worn off.

---@return Action?
function think()
  local foe = nearest_foe()
  if foe and foe.effects.poison then
    return flee(foe) or attack(foe)
  end
  return attack(foe) or path_to(foe) or wander()
end
