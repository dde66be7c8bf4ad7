-- Follows the player while it feels brave, and then is lost.

---@param me Monster
---@return Action?
function think(me)
  if turn <= game.param.brave then
    return toward(player)
  end
  return wait()
end
