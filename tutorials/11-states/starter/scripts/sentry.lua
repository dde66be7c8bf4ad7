-- Guards a post, and chases the player while it sees them.

---@param me Monster
---@return Action?
function think(me)
  local mem = me.mem
  mem.post = {x = me.x, y = me.y}
  mem.state = mem.state or "guard"

  -- First: is it time for another state?
  if sees(player) then
    mem.state = "chase"
  elseif mem.state == "chase" then
    mem.state = "guard"
  end

  -- Then: what does this state do?
  if mem.state == "chase" then
    return toward(player)
  end
  return toward(mem.post) or wait("on guard")
end
