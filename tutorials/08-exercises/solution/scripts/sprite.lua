-- Half of the sprites chase, and the others wander.

---@param me Monster
---@return Action?
function think(me)
  if me.id % 2 == 0 then
    return toward(player)
  end
  return step(rnd(3) - 2, rnd(3) - 2)
end
