-- Paces between two walls, and counts the times that it turns round.

---@param me Monster
---@return Action?
function think(me)
  me.mem.way = me.mem.way or 1
  if not can_move(me.x + me.mem.way, me.y) then
    me.mem.way = -me.mem.way
    me.mem.count = (me.mem.count or 0) + 1
    say(me.mem.count)
  end
  return step(me.mem.way, 0)
end
