---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nS = 'summoner'\n+++\n" .. rows
end

test {
  name = "a summoner calls two bats, which fight for it",
  map = map("@.....S.\n........"), game = "rogue", set = "race.player.hp=1000", turns = 30,
  always = function() return #monsters("bat") <= 2 end,
  finally = function() return #monsters("bat") == 2 and said("bat hits player") end,
}

test {
  name = "it replaces those that die",
  map = map("@..S"), game = "rogue", set = {"race.player.attack=50", "race.player.hp=1000"},
  keys = ("wait a right "):rep(20),
  eventually = {
    function() return said("bat dies") end,
    function() return #monsters("bat") > 0 and monsters("bat")[#monsters("bat")].id > 4 end,
  },
}

test {
  name = "with no foe in view it calls nobody",
  map = map("@#..S.."), game = "rogue", turns = 20,
  always = function() return #monsters() == 1 end,
}

test {
  name = "in a duel the bats are on its side, and win for it",
  duel = "summoner vs 2 jackal", seeds = 20, turns = 200, at_least = 0.8,
  finally = function() return #monsters("jackal") == 0 and #monsters("summoner") == 1 end,
}
