-- Prints the kind of every item on the map.

---@param me Monster
---@return Action?
function think(me)
  for _, item in ipairs(items()) do
    print(item.kind)
  end
  return wait()
end
