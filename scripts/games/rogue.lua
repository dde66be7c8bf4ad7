-- Items, sight and combat: walk into a monster to attack it.
--
-- A map can set a goal:
--   [param]
--   fetch = "cake"  # bring every item of this kind...
--   to = "ward"     # ...to this terrain
-- or
--   clear = true    # be the last one standing
-- and have items grow back, one in ten turns, up to a number:
--   regrow = {carrot = 20}

game.fog = game.param.fog ~= false
game.keys = {{"p", "Pick up"}, {"d", "Drop"}, {"e", "Eat"}, {"a", "Attack"}}

function start()
  game.mem.wanted = game.param.fetch and #items(game.param.fetch)
  if game.param.welcome then
    message(game.param.welcome)
  end
end

---Attacks a cell on purpose: its wall or its top item, if nobody is there.
---@param cell Cell
---@return Action?
local function strike(cell)
  local action, reason = attack(cell)
  if not action then
    message("You cannot attack: " .. reason .. ".")
  end
  return action
end

---Eats what is underfoot or in hand, but not what must be fetched.
---@param who Monster
---@return Action?
local function snack(who)
  local at_hand = items_at(who.x, who.y)
  at_hand[#at_hand + 1] = who.carrying
  local spared
  for _, item in ipairs(at_hand) do
    if item.kind == game.param.fetch then
      spared = item.kind
    elseif item.food > 0 then
      return eat(item)
    end
  end
  if not spared then
    return eat() -- the rules say why not
  end
  message("You resist. That " .. spared .. " is to be brought home.")
end

---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if not player then
    return dx and wait()
  end
  if k == "a" then
    game.mem.aiming = not game.mem.aiming or nil
    message(game.mem.aiming and "Attack which way? To attack what you stand on, wait." or "Never mind.")
    return nil
  end
  if not (dx or k == "p" or k == "d" or k == "e") then
    return nil -- and nothing has changed, so the key is free to be a shortcut
  end
  local aiming = game.mem.aiming
  game.mem.aiming = nil
  if dx and dy then
    local cell = {x = player.x + dx, y = player.y + dy}
    if aiming then
      return strike(cell)
    end
    return (reserved(cell.x, cell.y) and attack(monster_at(cell.x, cell.y))) or step(dx, dy)
  end
  return (k == "p" and pick_up()) or (k == "d" and drop()) or snack(player)
end

local function count_fetched()
  local all, fetched = items(game.param.fetch), 0
  for _, item in ipairs(all) do
    if not item.holder and terrain_at(item.x, item.y) == (game.param.to or "ward") then
      fetched = fetched + 1
    end
  end
  if #all < game.mem.wanted then
    lose("A " .. game.param.fetch .. " is gone for good.")
  elseif fetched == #all then
    win("You have brought them all home.")
  elseif fetched > game.score then
    message(fetched .. " of " .. #all .. " are home.")
  end
  game.score = fetched
end

---Tells the player what the screen does not show.
---@param who Monster
local function advise(who)
  local here = who.last.action == "step" and who.last.ok and items_at(who.x, who.y)[1]
  if here and here.size > 1 then
    message("Here: " .. here.kind .. ".")
  end
  local weak = who.hp <= who.max_hp / 3 or nil
  if weak and not game.mem.weak then
    message("You are badly hurt!")
  end
  game.mem.weak = weak
end

function tick()
  if player then
    advise(player)
  end
  for kind, count in pairs(game.param.regrow or {}) do
    if turn % 10 == 0 and #items(kind) < count then
      spawn(kind)
    end
  end
  if game.param.fetch then
    count_fetched()
  elseif game.param.clear and #monsters() == 0 then
    win("You are the last one standing.")
  end
end
