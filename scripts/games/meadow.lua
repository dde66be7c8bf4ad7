-- Wolves eat sheep, sheep eat grass, and grass grows back.
--
-- The animals only wander. All else happens here, right after each step.
-- A map's [param] may change any of the numbers below.

game.combat = false

local param = game.param
local REGROW = param.regrow or 10 -- turns
local GAIN = {sheep = param.sheep_gain or 5, wolf = param.wolf_gain or 13} -- energy, from one meal
local BREEDS = {sheep = param.sheep_breeds or 0.4, wolf = param.wolf_breeds or 0.2} -- the chance, each turn

---Notes that a bare cell's grass will be back in so many turns.
---game.mem.due has a list of cells for each turn. A cell is kept as one number, which is quicker than a table.
---@param x integer
---@param y integer
---@param turns integer
local function sow(x, y, turns)
  local due = game.mem.due
  local cell = (y - 1) * width + x - 1 -- counts from 0, in reading order
  local cells = due[turn + turns]
  if cells then
    cells[#cells + 1] = cell
  else
    due[turn + turns] = {cell}
  end
end

---Grows grass on about half of the floor, and sows the rest.
local function plant_meadow()
  for y = 1, height do
    for x = 1, width do
      if terrain_at(x, y) == "floor" then
        if rnd(2) == 1 then
          set_terrain(x, y, "grass")
        else
          sow(x, y, rnd(REGROW))
        end
      end
    end
  end
end

function start()
  game.mem.due = {}
  plant_meadow()
  for _, animal in ipairs(monsters()) do
    local gain = GAIN[animal.race]
    if gain then
      animal.mem.energy = rnd(2 * gain)
    end
  end
end

---A wolf eats a sheep in its cell, and a sheep eats the grass there.
---@param race string
---@param x integer
---@param y integer
---@return boolean # whether there was a meal
local function feed(race, x, y)
  if race == "wolf" then
    local prey = monsters_at(x, y, "sheep")[1]
    if prey then
      remove(prey)
    end
    return prey ~= nil
  elseif terrain_at(x, y) == "grass" then
    set_terrain(x, y, "floor")
    sow(x, y, REGROW)
    return true
  end
  return false
end

---A step costs 1 energy. Then the animal eats, and starves or perhaps breeds.
---@param animal Monster
function on_step(animal)
  local race = animal.race
  local x, y = animal.x, animal.y
  local mem = animal.mem
  if not GAIN[race] then
    return -- it is neither a sheep nor a wolf
  end

  local energy = mem.energy - 1
  if feed(race, x, y) then
    energy = energy + GAIN[race]
  end
  if energy <= 0 then
    remove(animal)
    return
  end

  if math.random() < BREEDS[race] then
    local child = spawn(race, x, y)
    if child then
      energy = energy / 2
      child.mem.energy = energy
    end
  end
  mem.energy = energy
end

---Grows the grass that is due in this turn.
function tick()
  for _, cell in ipairs(game.mem.due[turn] or {}) do
    local x = cell % width + 1
    local y = math.floor(cell / width) + 1
    set_terrain(x, y, "grass")
  end
  game.mem.due[turn] = nil
end
