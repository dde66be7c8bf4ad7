-- The rules of The Barrow.

game.debug = false
game.fog = true
game.keys = {{"w", "Wait"}, {"g", "Get"}, {"i", "Bag"}, {"f", "Spark"}}

local LAST_FLOOR = 4

function start()
  game.mem.depth = 1
  message("The door of the barrow grinds shut behind you.")
end

---Attacks whoever is in the way, or else steps.
---@param dx integer
---@param dy integer
---@return Action?
local function move(dx, dy)
  local other = monster_at(player.x + dx, player.y + dy)
  if other and other ~= player then
    return attack(other)
  end
  return step(dx, dy)
end

local function open_bag()
  local names = {}
  for _, item in ipairs(player.inventory) do
    table.insert(names, item.name)
  end
  if #names == 0 then
    message("Your bag is empty.")
  else
    ask {name = "bag", title = "Use what?", choices = names}
  end
end

---@param item Item
---@return Action?
local function use(item)
  if item.traits.heals then
    heal(player, item.traits.heals)
    message("The " .. item.name .. " soothes your wounds.")
    remove(item)
    return wait()
  end
  message("You can think of no use for that.")
end

---@param name string
---@param answer integer?
---@return Action?
function game.on_answer(name, answer)
  if name == "bag" and answer then
    return use(player.inventory[answer])
  end
end

---@return Action?
local function cast()
  local foe = nearest_foe()
  if not foe then
    message("There is nobody to aim at.")
    return nil
  end
  local action, reason = act("spark", foe)
  if not action then
    message("The spell fails: " .. reason .. ".")
  end
  return action
end

---Turns a key into the player's action, or into nothing.
---@param k string
---@return Action?
function key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return move(dx, dy)
  elseif k == "w" then
    message("You listen. Somewhere, water drips.")
    return wait()
  elseif k == "g" then
    return pick_up()
  elseif k == "i" then
    open_bag()
  elseif k == "f" then
    return cast()
  end
end

local function go_down()
  game.mem.depth = game.mem.depth + 1
  enter("floor " .. game.mem.depth, {map = "depths"})
end

---@param name string
function game.on_enter(name)
  message("You climb down to " .. name .. ".")
  for _ = 1, game.mem.depth do
    spawn("ghoul")
  end
  spawn("salve")
  player.traits.mana = 3
  local cell = free_cell()
  if game.mem.depth == LAST_FLOOR then
    spawn("wight")
    message("The air turns deathly cold.", "light cyan")
  elseif cell then
    set_terrain(cell.x, cell.y, "stairs")
  end
end

---@param who Monster
function on_step(who)
  if who ~= player then
    return
  end
  local item = items_at(who.x, who.y)[1]
  if item then
    message("You see a " .. item.name .. " here.")
  end
  if terrain_at(who.x, who.y) == "stairs" then
    go_down()
  end
end

local function level_up()
  player.traits.level = player.traits.level + 1
  player.max_hp = player.max_hp + 5
  player.attack = player.attack + 1
  heal(player, 5)
  message("You feel stronger.", "light cyan")
end

---@param points integer
local function gain(points)
  player.traits.xp = player.traits.xp + points
  while player.traits.xp >= player.traits.level * 10 do
    level_up()
  end
end

---@param victim Monster
---@param killer Monster?
function on_death(victim, killer)
  if killer and killer == player then
    gain(victim.traits.xp or 0)
  end
  if victim == player then
    local xp = victim.traits.xp
    message("You fell on floor " .. game.mem.depth .. ".")
    message("You had " .. xp .. " points of experience.")
  elseif victim.traits.boss then
    win("The wight crumbles, and daylight falls into the barrow.")
  end
end

function draw()
  locate(1, width + 3)
  box(22, 6, "You")
  locate(2, width + 5)
  write("Life  ")
  color("light red")
  bar(player.hp, player.max_hp, 12)
  locate(3, width + 5)
  color("white")
  write("Mana  " .. player.traits.mana)
  locate(4, width + 5)
  write("Level " .. player.traits.level)
  locate(5, width + 5)
  write("XP    " .. player.traits.xp)
end
