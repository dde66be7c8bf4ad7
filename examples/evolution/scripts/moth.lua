-- Now and then lays an egg, if it is not crowded, and otherwise flutters about.

---@param me Monster
---@return Action?
function think(me)
  if rnd(5) == 1 and count_near(me, 1, "moth") < 2 then
    return act("lay_egg", {x = me.x + rnd(3) - 2, y = me.y + rnd(3) - 2})
  end
  return wander()
end
