-- Fights until it is down to a quarter of its health, then flees, and comes back healed.

---@param me Monster
---@return Action?
function think(me)
  local mem = me.mem
  mem.foe = nearest_foe() or mem.foe
  if mem.foe and mem.foe.alive and relation(me, mem.foe) ~= "foe" then
    mem.foe = nil -- they have made peace
  end

  -- Two thresholds, so that it does not turn round at the first hit point it regains.
  if me.hp <= me.max_hp * (me.param.courage or 0.25) then
    mem.afraid = true
  elseif me.hp == me.max_hp then
    mem.afraid = nil
  end

  if mem.afraid then
    return flee(mem.foe) or attack(mem.foe) or wait("healing")
  end
  return attack(mem.foe) or path_to(mem.foe) or wander()
end
