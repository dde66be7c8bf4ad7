test {
  name = "an archer shoots from the edge of its range",
  map = "@.........a", game = "rogue", set = "race.player.hp=1000", seeds = 10, turns = 30,
  expect = "@.....a....",
  finally = function() return said("archer hits player") end,
}

test {
  name = "an archer backs away",
  map = "@.a.......", game = "rogue", keys = "right*4", set = "race.archer.speed=100",
  always = function() return distance(monsters("archer")[1], player) >= 2 end,
}
