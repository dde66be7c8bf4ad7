-- The rules of The Barrow.

game.fog = true
game.keys = {{"w", "Wait"}, {"g", "Get"}, {"i", "Bag"}, {"f", "Spark"}}

function start()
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

---@param who Monster
function on_step(who)
  if who ~= player then
    return
  end
  local item = items_at(who.x, who.y)[1]
  if item then
    message("You see a " .. item.name .. " here.")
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
end
