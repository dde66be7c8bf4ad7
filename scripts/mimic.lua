-- Lies in disguise until a foe is beside it, fights, and hides again when it is alone.

---@param me Monster
---@return Action?
function think(me)
  local foe = nearest_foe()
  if me.effects.disguise then
    return attack(foe) or wait("looking tasty")
  end
  return attack(foe) or path_to(foe) or act("hide")
end
