-- Charges at the player, wherever they are.

---@param me Monster
---@return Action?
function think(me)
  return toward(player)
end
