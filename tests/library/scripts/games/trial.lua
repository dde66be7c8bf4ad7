-- Lets a test take any action and add any effect, by keys and the map's [param].
--
--   c  the player takes param.action, with param.argument, or with the monster or item whose id is param.target
--   e  param.effect is put on the first monster, or on the player if there is none, for param.turns, with param.data
--   s  that bearer's speed becomes param.speed
--   b  that bearer becomes a guard

local param = game.param

local function argument()
  for _, things in ipairs({{player}, monsters(), items()}) do
    for _, thing in ipairs(things) do
      if thing.id == param.target then
        return thing
      end
    end
  end
  return param.argument
end

local function take_action()
  local action, reason
  if argument() == nil then
    action, reason = act(param.action)
  else
    action, reason = act(param.action, argument())
  end
  if not action then
    message("refused: " .. reason)
  end
  return action
end

---@param k string
---@return Action?
function key(k)
  local bearer = assert(monsters()[1] or player)
  local dx, dy = direction(k)
  if dx and dy then
    return step(dx, dy)
  elseif k == "c" then
    return take_action()
  elseif k == "e" then
    add_effect(bearer, param.effect, param.turns, param.data)
  elseif k == "s" then
    bearer.speed = param.speed
  elseif k == "b" then
    become(bearer, "guard")
  end
end
