-- Eats the moth nearby that differs the most from the bark, or in the control any. In between it flies on.

---@param moth Monster
---@return number
local function contrast(moth)
  return math.abs(moth.traits.shade - game.param.bark)
end

---@param me Monster
---@return Action?
function think(me)
  if me.last.action == "peck" then
    return wander()
  end
  local prey
  for _, moth in ipairs(shuffle(monsters_near(me, 2, "moth"))) do
    if not prey or game.param.by_sight and contrast(moth) > contrast(prey) then
      prey = moth
    end
  end
  return act("peck", prey) or wander()
end
