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

test {
  name = "on the player's team it attacks the player's foes, and never the player",
  map = "#@d&#", game = "rogue", set = {"race.digger.team=player", "race.monster.hp=99"}, seeds = 5, turns = 20,
  always = function() return not said("digger hits player") and not said("digger misses player") end,
  eventually = function() return said("digger hits monster") end,
}

test {
  name = "it does not dig at a friend who stands where it cannot go",
  map = "#d░@.&#", game = "rogue", set = "race.digger.team=player", keys = "left", turns = 9,
  always = function() return not said("digger hits player") and not said("digger misses player") end,
}
