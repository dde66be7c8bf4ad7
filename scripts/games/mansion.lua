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
local STEP_COST = 100 -- the energy that a step takes
local SPEED = 100 -- the energy that the human gains in a tick
local SPEED_WITH_SHEEP = 60
local MAX_TRIES = 1000 -- if so many random cells will not do, the place is as good as full
local ARROWS = {w = "up", a = "left", s = "down", d = "right"}

---Picks a random cell between two columns that is empty and not beside the human.
---@param left integer
---@param right integer
---@param fits? fun(x: integer, y: integer): boolean # a further test that the cell must pass
---@return Cell?
local function free_cell(left, right, fits)
  for _ = 1, MAX_TRIES do
    local cell = {x = math.random(left, right), y = rnd(height)}
    local empty = can_move(cell.x, cell.y) and not monster_at(cell.x, cell.y)
    if empty and distance(cell, assert(player)) > 1 then
      if not fits or fits(cell.x, cell.y) then
        return cell
      end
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
      local on_map = terrain_at(x + dx, y + dy) ~= nil
      if on_map and not can_move(x + dx, y + dy) then
        return false
      end
    end
  end
  return height > 1 -- on a map of one row, a single obstacle is a wall
end

local function add_obstacle()
  local cell = free_cell(ZONE + 1, width - ZONE, stands_alone)
  if cell then
    set_terrain(cell.x, cell.y, "pillar")
  end
end

---Ghosts cannot cross a ward, so the columns at each side are safe.
local function lay_safe_zones()
  for y = 1, height do
    for x = 1, ZONE do
      set_terrain(x, y, "ward")
      set_terrain(width + 1 - x, y, "ward")
    end
  end
end

function start()
  assert(width > 2 * ZONE, "the map is too narrow for its two zones; make it wider, or lower param.zone")
  lay_safe_zones()
  if not player then
    spawn("player", math.ceil(ZONE / 2), math.ceil(height / 2))
  end
  -- The sheep and ghosts that the map has already count toward the numbers.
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

---Turns the human, if the key is an arrow or one of w, a, s and d.
---@param k string
local function steer(k)
  local dx, dy = direction(ARROWS[k:lower()] or k)
  if not (dx and dy) then
    return
  end
  local straight = math.abs(dx) + math.abs(dy) == 1 -- neither a diagonal nor a wait
  if straight then
    game.mem.dx = dx
    game.mem.dy = dy
  end
end

---This is called for every tick. A key only chooses the direction, so holding it down gains nothing.
---@param k string
---@return Action?
function key(k)
  local human = assert(player)
  local mem = game.mem
  steer(k)

  if human.carrying then
    mem.energy = mem.energy + SPEED_WITH_SHEEP
  else
    mem.energy = mem.energy + SPEED
  end
  if mem.energy < STEP_COST then
    return wait()
  end
  mem.energy = mem.energy - STEP_COST

  if can_move(human.x + mem.dx, human.y + mem.dy) then
    return step(mem.dx, mem.dy)
  end
  return wait()
end

---Scores a sheep that has been brought home, and makes the game harder.
---@param sheep Item
local function deliver(sheep)
  remove(sheep)
  game.score = game.score + 1
  add_sheep()
  add_obstacle()
  add_ghost()
  message("One more is safe, and the mansion stirs.")
end

---The human moves before the ghosts, so a human and a ghost who would swap cells meet here.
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
    deliver(who.carrying)
  end
end

---The human's cell is reserved, so a ghost never steps into it: it bumps.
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
