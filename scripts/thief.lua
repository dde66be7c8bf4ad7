-- Takes what it sees, even from a foe's hands, and carries it to its hoard.

---The nearest thing worth taking that is not in the hoard already.
---@param hoard Cell
---@return Item?
local function loot(hoard)
  local foe = nearest_foe()
  if foe and foe.carrying then
    return foe.carrying
  end
  for _, item in ipairs(visible_items()) do
    if item.size > 1 and distance(item, hoard) > 1 then
      return item
    end
  end
end

---@param me Monster
---@return Action?
function think(me)
  me.mem.hoard = me.mem.hoard or {x = me.x, y = me.y}
  local hoard = me.mem.hoard
  if me.carrying then
    local full = me.last.action == "drop" and not me.last.ok
    return (full and wander()) or (distance(me, hoard) > 1 and path_to(hoard)) or drop()
  end
  local item = loot(hoard)
  if item and distance(me, item) <= (item.holder and 1 or 0) and me.last.ok then
    return pick_up(item)
  end
  return path_to(item) or wander()
end
