local FRONT_MATTER = [[
+++
game = "meadow"
[legend]
x = "grass"
[race.sheep]
ai = "wander"
[race.wolf]
ai = "wander"
solid = false
[param]
sheep_breeds = 0
wolf_breeds = 0
+++
]]

-- A test on a map of two cells, so that an animal has just one step to take. An x is grown grass.
local function field(scenario)
  scenario.map = FRONT_MATTER .. scenario.map
  scenario.seeds = 20
  test(scenario)
end

local function energy(race)
  local sum = 0
  for _, animal in ipairs(monsters(race)) do
    sum = sum + animal.mem.energy
  end
  return sum
end

local function within(n, low, high) return n >= low and n <= high end

field {
  name = "a sheep eats grown grass, which is back ten turns later",
  map = "sx",
  set = "param.sheep_gain=500",
  turns = 11,
  always = function() return (terrain_at(2, 1) == "grass") == (turn == 0 or turn == 11) end,
  at_least = 0.9,
}

field {
  name = "a sheep starts with 1 to 10, loses 1 and gains 5",
  map = "sx",
  turns = 1,
  finally = function() return within(energy("sheep"), 5, 14) end,
}

field {
  name = "a wolf eats one sheep in its cell, and gains 13",
  map = "ws",
  set = {"race.sheep.speed=0", "spawn.sheep=0"},
  turns = 1,
  finally = function() return #monsters("sheep") == 0 and within(energy("wolf"), 13, 38) end,
}

field {
  name = "a wolf starves within 26 turns",
  map = "w.",
  turns = 26,
  always = function() return energy("wolf") <= 26 - turn end,
  finally = function() return #monsters() == 0 end,
}

field {
  name = "a child takes half of the energy, in the same cell",
  map = "sx",
  set = "param.sheep_breeds=1",
  turns = 1,
  finally = function()
    local both = monsters_at(2, 1)
    return #both == 2 and both[1].mem.energy == both[2].mem.energy and within(energy("sheep"), 5, 14)
  end,
}

test {
  name = "the standard meadow starts with half of its grass grown",
  map = "meadow100",
  turns = 0,
  finally = function()
    local grown = 0
    for y = 1, height do
      for x = 1, width do
        if terrain_at(x, y) == "grass" then
          grown = grown + 1
        end
      end
    end
    return within(grown, 4800, 5200) and #monsters("sheep") == 1000 and #monsters("wolf") == 500
  end,
}

local function many() return #monsters("sheep") > 300 end
local function few() return #monsters("sheep") < 150 and #monsters("wolf") > 0 end

test {name = "the shipped meadow cycles", map = "meadow", turns = 700, eventually = {many, few, many, few}}
