-- Takes the straight line to the player, and breaks whatever wall is on it.

---@param me Monster
---@return Action?
function think(me)
  local target = player or nearest_foe()
  local ahead = target and line(me, target)[1]
  if not ahead then
    return wait("nowhere to dig to")
  end
  local walled = not can_move(ahead.x, ahead.y)
  return attack(target) or (walled and attack(ahead)) or toward(ahead) or path_to(target) or wander()
end
