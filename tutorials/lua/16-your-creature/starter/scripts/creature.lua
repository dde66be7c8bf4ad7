-- A creature of your own. Say here what it does.

---@param me Monster
---@return Action?
function think(me)
  return wait()
end
