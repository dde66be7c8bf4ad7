test {
  name = "chase steps by SGN, and gets stuck behind a wall",
  turns = 9,
  map = [[
    b......
    ....#..
    ....#.@
    ....#..
  ]],
  expect = [[
    .......
    ....#..
    ...b#.@
    ....#..
  ]],
}

test {
  name = "chase bites where there is combat",
  map = "@.D", game = "rogue", turns = 9,
  eventually = function() return said("dragon hits player for") end,
}

test {
  name = "and nobody fights in classic",
  map = "@.D", turns = 30, expect = "@D.",
  always = function() return player.hp == player.max_hp end,
}

test {
  name = "chase goes for the nearest foe when there is no player",
  map = "b....&#", set = "race.monster.team=other", turns = 9, expect = "....b&#",
}

test {
  name = "chase waits when there is nobody",
  map = ".b.", turns = 3,
  finally = function() return monsters()[1].last.reason == "nobody to chase" end,
}

test {
  name = "on the player's team it attacks the player's foes, and never the player",
  map = "#@D&#", game = "rogue", set = {"race.dragon.team=player", "race.monster.hp=99"}, seeds = 5, turns = 20,
  always = function() return not said("dragon hits player") and not said("dragon misses player") end,
  eventually = function() return said("dragon hits monster") end,
}

test {
  name = "on a torus it goes the short way round",
  map = "b......@.", set = "wrap=true", turns = 1, expect = ".......@b",
}
