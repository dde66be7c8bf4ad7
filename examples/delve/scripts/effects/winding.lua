-- The bearer stands poised until the turn in traits.aim, when its mind may land the blow.

---@param who Monster
---@return Action?
function think(who)
  if turn < who.traits.aim.turn then
    return wait("winding up")
  end
end
