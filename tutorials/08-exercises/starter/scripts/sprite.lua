-- So far every sprite chases.

---@param me Monster
---@return Action?
function think(me)
  return toward(player)
end
