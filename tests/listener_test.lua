---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nL = 'listener'\n+++\n" .. rows
end

local BEND = map("@...#\n###.#\n#L..#")

test {
  name = "a listener hears steps round a corner, and comes",
  map = BEND, game = "rogue", set = "race.player.hp=1000", keys = ("right left "):rep(6), seeds = 10,
  finally = function() return said("listener hits player") or said("listener misses player") end,
}

test {
  name = "it does not hear one who stands still",
  map = BEND, game = "rogue", turns = 10, seeds = 10,
  always = function() return monsters()[1].traits.heard == nil end,
}

test {
  name = "it does not hear through a wall",
  map = map("@.#L"), game = "rogue", keys = ("right left "):rep(3),
  always = function() return monsters()[1].traits.heard == nil end,
}

test {
  name = "its shout brings one that is too far away to hear the foe",
  map = map("@L..............L"), game = "rogue", turns = 14, seeds = 5,
  finally = function() return said("listener shouts") and monsters()[2].x < 10 end,
}

test {
  name = "it finds two jackals by ear, and they are an even fight",
  duel = "listener vs 2 jackal", seeds = 40, turns = 200, at_least = 0.35, at_most = 0.85,
  finally = function() return #monsters("jackal") == 0 end,
}
