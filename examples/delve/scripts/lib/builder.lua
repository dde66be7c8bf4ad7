-- Furnishes a generated map with a vault, doors, stairs, a fountain and traps.

local builder = {}

local TRAP_KINDS = {"darts", "snare", "alarm"}
local DOOR_PERCENT = 65
local SAFE_RANGE = 7 -- nothing is put within so many steps of the way in

-- The terrain that a Level remembers, and under which key.
local LANDMARKS = {upstairs = "up", downstairs = "down", gate = "gate", fountain = "fountain"}

---Notes the landmarks of the present map.
---@return Level
function builder.survey()
  local level = {traps = {}, noticed = {}}
  for y = 1, height do
    for x = 1, width do
      local landmark = LANDMARKS[terrain_at(x, y)]
      if landmark then
        level[landmark] = {x = x, y = y}
      end
    end
  end
  return level
end

---Stamps the vault over a room, with the plan's prize in its middle.
---@param plan Plan
---@return fun(x: integer, y: integer): boolean # whether a cell is part of it
local function add_vault(plan)
  local all = rooms()
  local room = all[rnd(#all)]
  local columns, rows = map_size("treasury")
  local left = math.max(2, math.min(room.x, width - columns))
  local top = math.max(2, math.min(room.y, height - rows))
  assert(stamp("treasury", left, top))
  local middle = {x = left + math.floor(columns / 2), y = top + math.floor(rows / 2)}
  spawn(plan.prize, middle.x, middle.y)
  if plan.guard then
    spawn(plan.guard, middle.x + 1, middle.y + 1)
  end
  return function(x, y)
    return x >= left and x < left + columns and y >= top and y < top + rows
  end
end

---Hangs a door in a cell, if it is a gap between two walls that lie dx, dy to either side.
---@param x integer
---@param y integer
---@param dx integer
---@param dy integer
local function hang_door(x, y, dx, dy)
  local is_gap = terrain_at(x, y) == "floor"
    and terrain_at(x - dx, y - dy) == "wall" and terrain_at(x + dx, y + dy) == "wall"
    and terrain_at(x - dy, y - dx) == "floor" and terrain_at(x + dy, y + dx) == "floor"
  if is_gap and rnd(100) <= DOOR_PERCENT and #items_at(x, y) == 0 then
    set_terrain(x, y, "door")
  end
end

local function add_doors()
  for _, room in ipairs(rooms()) do
    for x = room.x, room.x + room.width - 1 do
      hang_door(x, room.y - 1, 1, 0)
      hang_door(x, room.y + room.height, 1, 0)
    end
    for y = room.y, room.y + room.height - 1 do
      hang_door(room.x - 1, y, 0, 1)
      hang_door(room.x + room.width, y, 0, 1)
    end
  end
end

---The floor that is in no corridor and no vault, in a random order.
---@param in_vault (fun(x: integer, y: integer): boolean)?
---@return Cell[]
local function open_floor(in_vault)
  local cells = {}
  for y = 2, height - 1 do
    for x = 2, width - 1 do
      local is_open = terrain_at(x, y) == "floor" and terrain_at(x + 1, y) == "floor"
        and terrain_at(x, y + 1) == "floor" and terrain_at(x + 1, y + 1) == "floor"
      if is_open and not (in_vault and in_vault(x, y)) then
        table.insert(cells, {x = x, y = y})
        local other = rnd(#cells)
        cells[#cells], cells[other] = cells[other], cells[#cells]
      end
    end
  end
  return cells
end

---Takes from the list the furthest of its first few cells.
---@param cells Cell[]
---@param from Cell
---@return Cell
local function take_far(cells, from)
  local best = 1
  for i = 2, 8 do
    if distance(from, cells[i]) > distance(from, cells[best]) then
      best = i
    end
  end
  return table.remove(cells, best)
end

---@param cell Cell
---@param terrain string
local function put(cell, terrain)
  assert(set_terrain(cell.x, cell.y, terrain))
end

---@param plan Plan
---@param depth integer
---@return Level
---@return Cell[] # the cells that are left for monsters and items, in a random order
function builder.build(plan, depth)
  local in_vault = plan.prize and add_vault(plan)
  add_doors()
  local floor = open_floor(in_vault)
  local up = table.remove(floor)
  local free = {}
  for _, cell in ipairs(floor) do
    if distance(up, cell) > SAFE_RANGE then
      table.insert(free, cell)
    end
  end
  put(up, "upstairs")
  put(take_far(free, up), "downstairs")
  if plan.fountain then
    put(table.remove(free), "fountain")
  end
  local level = builder.survey()
  for i = 1, 2 + math.floor(depth / 2) do
    level.traps[i] = table.remove(free)
    level.traps[i].kind = TRAP_KINDS[rnd(#TRAP_KINDS)]
  end
  return level, free
end

return builder
