-- What many actions and effects need, such as tests of their arguments, and messages that respect the fog.

local rulekit = {}

---Whether a value is a living monster. A mind may pass anything to an action, and a hit's victim may be a wall.
---@param value any
---@return boolean
function rulekit.is_monster(value)
  return type(value) == "userdata" and rulekit.is_place(value) and value.alive and value.race ~= nil
end

---Whether a value is a monster, an item, or a cell with a whole x and y.
---@param value any
---@return boolean
function rulekit.is_place(value)
  local has_distance = pcall(distance, value, value)
  return has_distance
end

---The empty cells in view and within some steps that a monster could stand on, nearest first.
---@param who Monster
---@param steps integer
---@return Cell[]
function rulekit.free_cells(who, steps)
  local free = {}
  for _, cell in ipairs(neighbourhood(who.x, who.y, steps)) do
    local in_view = distance(who, cell) == 1 or sees(cell, who) -- even the blind know what is beside them
    if in_view and can_move(cell.x, cell.y, who) and not monster_at(cell.x, cell.y) then
      table.insert(free, cell)
    end
  end
  return free
end

---Everyone within some steps of a place, through walls too. That includes the player, and whoever is at the place.
---@param place Place
---@param steps integer
---@return Monster[]
function rulekit.all_near(place, steps)
  local near = monsters_at(place.x, place.y)
  for _, cell in ipairs(neighbourhood(place.x, place.y, steps)) do
    for _, monster in ipairs(monsters_at(cell.x, cell.y)) do
      table.insert(near, monster)
    end
  end
  return near
end

---Whether a sound gets from one monster to another: in a straight line if that is in view, or else round the walls.
---@param who Monster # the one whose sight and ways count
---@param other Monster
---@param steps integer # how far the sound carries
---@return boolean
function rulekit.in_earshot(who, other, steps)
  if distance(who, other) > steps then
    return false
  elseif sees(other, who) then
    return true
  end
  local way = path(who, other, nil, who)
  return way ~= nil and #way <= steps
end

---A new list of those in a list who are alive.
---@param list Monster[]?
---@return Monster[]
function rulekit.living(list)
  local living = {}
  for _, monster in ipairs(list or {}) do
    if monster.alive then
      table.insert(living, monster)
    end
  end
  return living
end

---Lets a trait be written as "bat" in place of ["bat"].
---@param value any
---@return any[]
function rulekit.list(value)
  return type(value) == "table" and value or {value}
end

---Shows a message about a place, unless fog hides that place from the player.
---@param place Place
---@param text string
---@param color? integer|string
function rulekit.tell(place, text, color)
  local watcher = game.fog and player and player.alive and player
  if not watcher or sees(place, watcher) then
    message(text, color)
  end
end

return rulekit
