-- Wolves eat sheep, sheep eat grass, and grass grows back.
--
-- The animals only wander. All else happens here, right after each step.
-- A map's [param] may change any of the numbers below.

game.combat = false

local param = game.param
local REGROW = param.regrow or 10 -- turns
local GAIN = {sheep = param.sheep_gain or 5, wolf = param.wolf_gain or 13} -- energy, from one meal
local BREEDS = {sheep = param.sheep_breeds or 0.4, wolf = param.wolf_breeds or 0.2} -- the chance, each turn

---Notes a bare cell under the turn in which its grass is back.
---@param x integer
---@param y integer
---@param turns integer
local function sow(x, y, turns)
  local due, cell = game.mem.due, (y - 1) * width + x - 1
  local cells = due[turn + turns]
  if cells then
    cells[#cells + 1] = cell
  else
    due[turn + turns] = {cell}
  end
end

function start()
  game.mem.due = {}
  for y = 1, height do
    for x = 1, width do
      local bare = terrain_at(x, y) == "floor"
      if bare and rnd(2) == 1 then
        set_terrain(x, y, "grass")
      elseif bare then
        sow(x, y, rnd(REGROW))
      end
    end
  end
  for _, animal in ipairs(monsters()) do
    animal.mem.energy = GAIN[animal.race] and rnd(2 * GAIN[animal.race])
  end
end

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

---@param animal Monster
function on_step(animal)
  local race, x, y, mem = animal.race, animal.x, animal.y, animal.mem
  if not GAIN[race] then
    return
  end
  local energy = mem.energy - 1 + (feed(race, x, y) and GAIN[race] or 0)
  if energy <= 0 then
    remove(animal)
    return
  end
  local child = math.random() < BREEDS[race] and spawn(race, x, y)
  if child then
    energy = energy / 2
    child.mem.energy = energy
  end
  mem.energy = energy
end

function tick()
  for _, cell in ipairs(game.mem.due[turn] or {}) do
    set_terrain(cell % width + 1, math.floor(cell / width) + 1, "grass")
  end
  game.mem.due[turn] = nil
end
