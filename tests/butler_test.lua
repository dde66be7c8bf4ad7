---Gives rows the legend that this race and the doors need, since they claim no symbol.
local function map(rows)
  return "+++\n[legend]\nU = 'butler'\n'+' = 'door'\n+++\n" .. rows
end

test {
  name = "a butler comes through two doors, and shuts them behind it",
  map = map("@..+..+.U"), game = "rogue", turns = 16, expect = "@U.+..+..",
  eventually = {
    function() return terrain_at(7, 1) == "doorway" end,
    function() return terrain_at(7, 1) == "door" and terrain_at(4, 1) == "doorway" end,
    function() return said("butler hits player") or said("butler misses player") end,
  },
}

test {
  name = "without opens_doors it stays shut in",
  map = map("@..+.U"), game = "rogue", set = "race.butler.opens_doors=false", turns = 20,
  always = function() return terrain_at(4, 1) == "door" end,
}

test {
  name = "it shuts no door on an ally",
  map = map("@....+Ub"), game = "rogue", turns = 12, expect = "@Ub..'..",
}

test {
  name = "it opens no door to reach a player of its own team",
  map = map("@..+.U"), game = "rogue", set = "race.butler.team=player", turns = 20,
  always = function() return terrain_at(4, 1) == "door" end,
}

test {
  name = "a butler beats two jackals",
  duel = "butler vs 2 jackal", seeds = 20, turns = 200, at_least = 0.6,
  finally = function() return #monsters("jackal") == 0 end,
}
