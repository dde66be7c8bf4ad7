test {
  name = "the largest thing in a cell is drawn",
  map = "4 1\n@.CR", set = {"race.rabbit.ai=diagonal"}, keys = "right right p left d left", expect = "@C R",
  finally = function() return items_at(2, 1)[2].kind == "dust" end,
}

test {
  name = "p picks up and d drops, one thing at a time",
  map = "@Cc.", game = "rogue", keys = "right p right p right d left", expect = "..@C",
  finally = function() return said("Already carrying carrot.") and #items() == 2 end,
}

test {
  name = "walking into an actor attacks it, and into a wall hurts only one's pride",
  map = "#@&", game = "rogue", set = "race.player.attack=50", keys = "left right", expect = "#@.",
  finally = function() return said("Ouch!") and said("player hits monster for 3 damage") and player.hp == 20 end,
}

test {
  name = "a and a direction attack a wall on purpose",
  map = "@#", game = "rogue", set = {"race.player.attack=50", "terrain.wall.hp=6"},
  keys = "a right a right right", expect = ".@",
  finally = function() return turn == 3 end,
}

test {
  name = "a and a wait attack what is underfoot",
  map = "@C", game = "rogue", set = "race.player.attack=50", keys = "right a wait a wait",
  finally = function() return #items() == 0 and turn == 2 and said("nothing there to attack") end,
}

test {
  name = "e eats, and heals",
  map = "C@D", game = "rogue", keys = "wait left e",
  set = {"race.dragon.attack=50", "race.dragon.ai=breeder"},
  eventually = {function() return player.hp == 15 end, function() return player.hp == 19 and #items() == 0 end},
}

test {
  name = "the player's death loses the game",
  map = "@D", game = "rogue", turns = 100,
  finally = function() return game.status == "lost" and not player.alive and said("player dies") end,
}

test {
  name = "fetching wins, and what must be fetched is not eaten",
  map = "░@c", game = "rogue", set = "param.fetch=cake", keys = "right e p e left left d",
  finally = function() return game.status == "won" and game.score == 1 and said("You resist") end,
}

test {
  name = "destroying it loses",
  map = "░@c", game = "rogue", set = {"param.fetch=cake", "race.player.attack=50"}, keys = "a right a right",
  finally = function() return game.status == "lost" end,
}

test {
  name = "clearing the map wins",
  map = "@&", game = "rogue", set = {"param.clear=true", "race.player.attack=50"}, keys = "right",
  finally = function() return game.status == "won" end,
}

test {
  name = "with more room the player eats any food that is carried, and drops the oldest item first",
  map = "@cC..", game = "rogue", set = {"race.player.capacity=3", "param.fetch=cake"},
  keys = "right p right p right e d right", expect = "...c@",
  eventually = function() return #player.inventory == 2 end,
  finally = function() return #items("carrot") == 0 end,
}
