-- Counts the items of each kind, and flies to the rarest.

---@param me Monster
---@return Action?
function think(me)
  local counts = {}
  for _, item in ipairs(items()) do
    counts[item.kind] = (counts[item.kind] or 0) + 1
  end
  local rarest = nil
  for kind, count in pairs(counts) do
    say(kind .. ": " .. count)
    if not rarest or count < counts[rarest] then
      rarest = kind
    end
  end
  if rarest then
    return toward(nearest(rarest))
  end
  return wait()
end
