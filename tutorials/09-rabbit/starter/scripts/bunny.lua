-- Should eat carrots, and bite when it has none.

local function carrot_at(x, y)
  for _, item in ipairs(items_at(x, y)) do
    if item.kind == "carrot" then
      return item
    end
  end
end

---@param me Monster
---@return Action?
function think(me)
  if carrot_at(me.x, me.y) then
    say("If only I knew how to eat.")
  end
  return wander()
end
