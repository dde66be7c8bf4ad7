-- Delivers to each column that it can reach, one after another.

---@param me Monster
---@return Action?
function think(me)
  if not me.mem.stops then
    me.mem.stops = {}
    for _, column in ipairs(game.param.orders) do
      if can_move(column, me.y) then
        table.insert(me.mem.stops, column)
      end
    end
  end
  local stops = me.mem.stops
  if #stops == 0 then
    return wait()
  end
  if me.x == stops[1] then
    table.remove(stops, 1)
    say(#stops .. " to go")
    return wait()
  end
  return step(sgn(stops[1] - me.x), 0)
end
