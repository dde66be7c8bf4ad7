-- Makes an empty list of stops, and goes nowhere.

---@param me Monster
---@return Action?
function think(me)
  if not me.mem.stops then
    me.mem.stops = {}
    -- This block runs only in the first turn. Fill the list here.
  end
  local stops = me.mem.stops
  print(#stops)
  return wait()
end
