-- Guards a post, chases the player while it sees them, and searches where it last did.

---@param me Monster
---@return Action?
function think(me)
  local mem = me.mem
  mem.post = mem.post or {x = me.x, y = me.y}
  mem.state = mem.state or "guard"

  -- First: is it time for another state?
  if sees(player) then
    mem.state = "chase"
    mem.seen = {x = player.x, y = player.y}
  elseif mem.state == "chase" then
    mem.state = "search"
  elseif mem.state == "search" and distance(me, mem.seen) == 0 then
    mem.state = "guard"
  end

  -- Then: what does this state do?
  if mem.state == "chase" then
    return toward(player)
  elseif mem.state == "search" then
    return toward(mem.seen)
  end
  return toward(mem.post) or wait("on guard")
end
