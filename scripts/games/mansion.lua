-- Manic Mansion: carry the sheep home one at a time, in real time, and touch no ghost.
--
-- Any open map will do. What it lacks is added, up to these numbers:
--   [param]
--   zone = 5  # the columns of each safe zone
--   ghosts = 1
--   obstacles = 3
--   sheep = 3

game.ticks = 12
game.combat = false
game.keys = {{"w a s d", "Walk"}}

local ZONE = game.param.zone or 5
local LADEN = 60 -- the human's speed with a sheep; without one it is 100, a cell a tick
local ARROWS = {w = "up", a = "left", s = "down", d = "right"}

---Draws one of the cells in some columns that are empty, clear of the human, and that fit.
---@param left integer
---@param right integer
---@param fits? fun(x: integer, y: integer): boolean
---@return Cell?
local function free_cell(left, right, fits)
  for _ = 1, 1000 do -- if so many tries find none, the place is as good as full
    local cell = {x = math.random(left, right), y = rnd(height)}
    local empty = can_move(cell.x, cell.y) and not monster_at(cell.x, cell.y)
    if empty and distance(cell, assert(player)) > 1 and (not fits or fits(cell.x, cell.y)) then
      return cell
    end
  end
end

---@param race string
---@param cell Cell?
local function add(race, cell)
  if cell then
    spawn(race, cell.x, cell.y)
  end
end

local function add_sheep()
  add("sheep", free_cell(width - ZONE + 1, width))
end

local function add_ghost()
  add("ghost", free_cell(ZONE + 1, width - ZONE))
end

---Obstacles that touch no other, even at a corner, can never add up to a wall.
---@param x integer
---@param y integer
---@return boolean
local function stands_alone(x, y)
  for dy = -1, 1 do
    for dx = -1, 1 do
      if terrain_at(x + dx, y + dy) and not can_move(x + dx, y + dy) then
        return false
      end
    end
  end
  return height > 1
end

local function add_obstacle()
  local cell = free_cell(ZONE + 1, width - ZONE, stands_alone)
  if cell then
    set_terrain(cell.x, cell.y, "pillar")
  end
end

function start()
  assert(width > 2 * ZONE, "the map is too narrow for its two zones; make it wider, or lower param.zone")
  for y = 1, height do
    for x = 1, ZONE do
      set_terrain(x, y, "ward")
      set_terrain(width + 1 - x, y, "ward")
    end
  end
  if not player then
    spawn("player", math.ceil(ZONE / 2), math.ceil(height / 2))
  end
  for _ = #monsters("sheep") + 1, game.param.sheep or 3 do
    add_sheep()
  end
  for _ = 1, game.param.obstacles or 3 do
    add_obstacle()
  end
  for _ = #monsters("ghost") + 1, game.param.ghosts or 1 do
    add_ghost()
  end
  game.mem = {dx = 0, dy = 0, energy = 0}
  message("Bring each sheep (s) home to the left. Touch no ghost (g). Space pauses.")
end

---Is called for every tick. A key only chooses the direction, so holding it down gains nothing.
---@param k string
---@return Action?
function key(k)
  local human, mem = assert(player), game.mem
  local dx, dy = direction(ARROWS[k:lower()] or k)
  if dx and dy and math.abs(dx) + math.abs(dy) == 1 then
    mem.dx, mem.dy = dx, dy
  end
  mem.energy = mem.energy + (human.carrying and LADEN or 100)
  if mem.energy < 100 then
    return wait()
  end
  mem.energy = mem.energy - 100
  return can_move(human.x + mem.dx, human.y + mem.dy) and step(mem.dx, mem.dy) or wait()
end

---The human moves before the ghosts. So two who would swap cells meet here.
---@param who Monster
function on_step(who)
  if who ~= player then
    return
  end
  local sheep = monsters_at(who.x, who.y, "sheep")[1]
  if monsters_at(who.x, who.y, "ghost")[1] then
    lose("You walked into a ghost.")
  elseif sheep and who.carrying then
    lose("Two sheep are one too many.")
  elseif sheep then
    remove(sheep)
    give(who, "sheep")
  elseif who.carrying and who.x <= ZONE then
    remove(who.carrying)
    game.score = game.score + 1
    add_sheep()
    add_obstacle()
    add_ghost()
    message("One more is safe, and the mansion stirs.")
  end
end

---The human's cell is reserved, so a ghost that gets there bumps.
---@param who Monster
---@param cell Cell
function on_bump(who, cell)
  if who.race == "ghost" and monster_at(cell.x, cell.y) == player then
    lose("A ghost has caught you.")
  end
end

function draw()
  show_status("Ghosts " .. #monsters("ghost"))
  if player and player.carrying then
    mark(player, "@", "yellow")
  end
end
