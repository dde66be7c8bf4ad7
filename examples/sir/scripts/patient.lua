-- Meets one person each day, and may pass the illness on.

---@param me Monster
---@return Monster?
local function contact(me)
  if game.param.reach > 0 then
    local near = monsters_near(me, game.param.reach)
    return near[rnd(#near)]
  end
  return monster_at(rnd(width), rnd(height))
end

---@param me Monster
---@return Action?
function think(me)
  if math.random() >= game.param.r0 / game.param.days then
    return wait("no close contact today")
  end
  return act("infect", contact(me))
end
