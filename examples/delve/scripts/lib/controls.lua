-- Turns each key into an action of the player's, a question, or a walk.

local combat = require("combat")
local danger = require("danger")
local hunt = require("hunt")
local levels = require("levels")
local menus = require("menus")
local pack = require("pack")
local wants = require("wants")

local controls = {}

controls.KEYS = {
  {"x", "Explore"}, {"Tab", "Fight"}, {"i", "Use"}, {"v", "Look"}, {">", "Down"},
  {"<", "Up"}, {"g", "Get"}, {"d", "Drop"}, {"c", "Character"},
}

---A step attacks whoever is in the way, but for a friend. Walking into a wall takes no time.
---@param dx integer
---@param dy integer
---@return Action?
local function move(dx, dy)
  local x, y = player.x + dx, player.y + dy
  local other = monster_at(x, y)
  local terrain = terrain_at(x, y)
  if other and relation(player, other) ~= "ally" then
    return attack(other)
  elseif terrain == "gate" and not pack.find(player, "key") then
    message("The gate is locked. Something on this level has the key.", "yellow")
  elseif other == player or can_move(x, y) or terrain == "door" or terrain == "gate" then
    return step(dx, dy)
  end
end

---Takes the stairs underfoot, or else walks to them.
---@param way "up"|"down"
---@return Action?
local function stairs(way)
  local cell = levels.known_stairs(way)
  if not cell then
    message("You know of no stairs that lead " .. way .. ".")
  elseif distance(player, cell) > 0 then
    travel(cell)
  else
    return act("climb")
  end
end

---@return Action?
local function get()
  local item = items_at(player.x, player.y)[1]
  if not item then
    message("There is nothing here.")
  elseif pack.is_full(player) then
    message("Your pack is full. Press d to drop something.", "yellow")
  else
    return pick_up(item)
  end
end

---Fetches what the player has seen and would pick up, takes the key to the vault, or else explores.
---@return Action?
local function roam()
  local porch = wants.porch(player)
  local goal = wants.next_to_fetch(player) or explore_to(porch) and porch or nil
  if nearest_foe() then
    message("Not with a foe in sight. Tab fights it.")
  elseif porch and distance(player, porch) == 0 then
    return step(1, 0)
  elseif goal or explore() then
    travel(goal)
  else
    message("There is nothing more to explore." .. (levels.known_stairs("down") and " Press > to go on." or ""))
  end
end

---Strikes the weakest foe in reach, or steps toward the nearest. It refuses when the player needs to think.
---@return Action?
local function fight()
  local foe = nearest_foe()
  if not foe then
    message("There is no foe in sight.")
  elseif combat.is_weak() then
    message("You are too badly hurt for Tab. Use an item, or fight with the arrows.", "yellow")
  elseif danger.source(player) then
    message("Not on a red cell! Step off it with the arrows.", "yellow")
  else
    return attack(hunt.weakest_beside(player)) or explore_to(foe) or wait()
  end
end

---@type table<string, fun(): Action?>
local COMMANDS = {
  i = menus.use,
  d = menus.drop,
  v = menus.look,
  c = menus.character,
  g = get,
  x = roam,
  tab = fight,
  [">"] = function() return stairs("down") end,
  ["<"] = function() return stairs("up") end,
}

---@param k string
---@return Action?
function controls.key(k)
  local dx, dy = direction(k)
  if dx and dy then
    return move(dx, dy)
  elseif COMMANDS[k] then
    return COMMANDS[k]()
  end
end

return controls
