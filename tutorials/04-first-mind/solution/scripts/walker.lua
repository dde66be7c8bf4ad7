-- Walks down and to the right, and turns round whenever it is stopped.

---@param me Monster
---@return Action?
function think(me)
  me.mem.way = me.mem.way or 1
  if not me.last.ok then
    me.mem.way = -me.mem.way
  end
  return step(me.mem.way, me.mem.way)
end
