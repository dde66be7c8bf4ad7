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

local REGROW_EVERY = 10 -- turns
local DUST_SIZE = 1 -- only what is larger is worth a message

function start()
  -- How many items there are to fetch, if the map asks for any.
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
  for _, item in ipairs(who.inventory) do
    table.insert(at_hand, item)
  end
  local spared -- the name of an item that it would not eat
  for _, item in ipairs(at_hand) do
    if item.kind == game.param.fetch then
      spared = item.name
    elseif item.food > 0 then
      return eat(item)
    end
  end
  if not spared then
    return eat() -- the rules say why not
  end
  message("You resist. That " .. spared .. " is to be brought home.")
end

---The key a starts aiming, so that the next direction is an attack. A second a cancels it.
local function toggle_aiming()
  if game.mem.aiming then
    game.mem.aiming = nil
    message("Never mind.")
  else
    game.mem.aiming = true
    message("Attack which way? To attack what you stand on, wait.")
  end
end

---Whether the player is at peace with a monster: one of a neutral or allied team, or one that magic has won over.
---A monster that is merely born on the player's team is not spared.
---@param who Monster
---@param other Monster
---@return boolean
local function at_peace(who, other)
  if relation(who, other) == "foe" then
    return false
  end
  return other.team ~= who.team or (other.effects.charm or who.effects.charm or other.traits.summoner) ~= nil
end

---What a direction does: it attacks if the player was aiming or a foe is in the way, and otherwise steps.
---@param who Monster
---@param dx integer
---@param dy integer
---@return Action?
local function move_or_attack(who, dx, dy)
  local cell = {x = who.x + dx, y = who.y + dy}
  if game.mem.aiming then
    game.mem.aiming = nil
    return strike(cell)
  end
  local other = reserved(cell.x, cell.y) and monster_at(cell.x, cell.y)
  if not other then
    return step(dx, dy)
  elseif at_peace(who, other) then
    return act("swap", other) or step(dx, dy) -- only a race that lists the action can swap
  end
  return attack(other) or step(dx, dy)
end

---A key that is not the game's must change nothing, so that it is free to be a shortcut.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if not player then
    if dx then
      return wait() -- with nobody to move, a direction only lets a turn pass
    end
    return nil
  end

  if dx and dy then
    return move_or_attack(player, dx, dy)
  elseif k == "a" then
    toggle_aiming()
  elseif k == "p" then
    game.mem.aiming = nil
    return pick_up()
  elseif k == "d" then
    game.mem.aiming = nil
    return drop() -- of several items, the one that has been carried longest
  elseif k == "e" then
    game.mem.aiming = nil
    return snack(player)
  end
end

---Scores the items that have been brought home, and ends the game when all are home or one is gone.
local function count_fetched()
  local all = items(game.param.fetch)
  local home = game.param.to or "ward"
  local fetched = 0
  for _, item in ipairs(all) do
    if not item.holder and terrain_at(item.x, item.y) == home then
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

---Names the item that the player has just stepped on, since the @ hides it.
---@param who Monster
local function tell_what_is_here(who)
  if who.last.action == "step" and who.last.ok then
    local top = items_at(who.x, who.y)[1]
    if top and top.size > DUST_SIZE then
      message("Here: " .. top.name .. ".")
    end
  end
end

---Warns once each time that the player falls to a third of their health.
---@param who Monster
local function warn_if_weak(who)
  if who.hp > who.max_hp / 3 then
    game.mem.weak = nil
  elseif not game.mem.weak then
    game.mem.weak = true
    message("You are badly hurt!")
  end
end

---Adds one item of each kind that the map wants more of.
local function regrow()
  for kind, count in pairs(game.param.regrow or {}) do
    if turn % REGROW_EVERY == 0 and #items(kind) < count then
      spawn(kind)
    end
  end
end

---Whether all the monsters are gone, but for those that the player is at peace with.
---@return boolean
local function is_clear()
  for _, monster in ipairs(monsters()) do
    if not (player and at_peace(player, monster)) then
      return false
    end
  end
  return true
end

function tick()
  if player then
    tell_what_is_here(player)
    warn_if_weak(player)
  end
  regrow()
  if game.param.fetch then
    count_fetched()
  elseif game.param.clear and is_clear() then
    win("You are the last one standing.")
  end
end
