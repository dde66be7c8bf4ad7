test {
  name = "a digger comes through the walls",
  map = "mine", set = "race.player.hp=1000", seeds = 10, turns = 400,
  eventually = {function() return said("wall is destroyed") end, function() return said("digger hits player") end},
}

test {
  name = "a digger needs no diagonals",
  map = "d##\n###\n##@", game = "rogue", set = "moves=4", seeds = 10,
  eventually = function() return said("digger hits player") end,
}
