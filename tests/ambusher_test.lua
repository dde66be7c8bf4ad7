test {
  name = "an ambusher lies still for those who keep away",
  map = "@...A..", game = "rogue", turns = 20,
  always = function() return monster_at(5, 1) end,
}

test {
  name = "an ambusher leaps, and goes back when its prey is out of reach",
  map = "......@...A", game = "rogue", set = "race.player.hp=1000", keys = "right left*7", turns = 20,
  expect = "@.........A",
  eventually = function() return distance(monsters("ambusher")[1], player) == 1 end,
}
