-- Should eat carrots, and bite when it has none.

local function carrot_at(x, y)
  for _, item in ipairs(items_at(x, y)) do
    if item.kind == "carrot" then
      return item
    end
  end
  return nil
end

---@param me Monster
---@return Action?
function think(me)
  local carrot = carrot_at(me.x, me.y)
  if carrot then
    say("If only I knew how to eat.")
  end
  -- Look for a carrot in the cells around here.
  return wander()
end
