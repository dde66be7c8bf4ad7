---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nN = 'charmer'\n+++\n" .. rows
end

local function dog()
  return monsters("jackal")[1]
end

test {
  name = "a charmer turns the player's jackal against them, until the charm wears off",
  map = map("@j≈≈N"), game = "rogue", set = {"race.jackal.team=player", "race.player.hp=1000"}, turns = 13,
  eventually = {
    function() return dog().team == "monsters" and said("charmer charms jackal") end,
    function() return said("jackal hits player") end,
    function() return dog().team == "player" end,
  },
}

test {
  name = "it holds one at a time, and never the player",
  map = map("jj@≈N"), game = "rogue", set = {"race.jackal.team=player", "race.jackal.speed=0"}, turns = 30,
  always = function() return player.team == "player" and dog().team == "player" end,
  eventually = function() return monsters("jackal")[2].team == "monsters" end,
}

test {
  name = "its death breaks the charm",
  map = map("j.@N"), game = "rogue", keys = "right right",
  set = {"race.jackal.team=player", "race.jackal.speed=0", "race.player.attack=50"},
  eventually = {function() return dog().team == "monsters" end, function() return dog().team == "player" end},
}

test {
  name = "a lone foe is only fought",
  map = map("j..N"), game = "rogue", set = {"race.jackal.team=other", "race.jackal.hp=1000"}, turns = 8,
  always = function() return not dog().effects.charm end,
  eventually = function() return said("charmer hits jackal") or said("charmer misses jackal") end,
}

test {
  name = "in a duel it sets the jackals on each other",
  duel = "charmer vs 3 jackal", seeds = 20, turns = 200, at_least = 0.8,
  eventually = function() return #monsters("jackal") < 3 and said("charms") end,
}
