-- Stairs, traps, fountains, levels of experience and death.

test {
  name = "the stairs lead down and back up, and the dog comes along",
  map = "delve",
  keys = "a right*6 > <",
  eventually = function() return game.mem.depth == 1 and #monsters("dog") == 1 and #monsters() > 6 end,
  finally = function() return area == "start" and terrain_at(player.x, player.y) == "downstairs" end,
}

test {
  name = "a vault can be reached and opened with the key that a warden carries",
  map = "delve",
  set = {"race.player.ai=bot", "race.player.hp=500"},
  seeds = 2,
  turns = 800,
  eventually = {
    function() return said("warden drops a vault key") end,
    function() return player.traits.worn.ring ~= nil end,
  },
}

test {
  name = "a foe springs a trap that the player has edged past",
  game = "delve",
  map = "..@^.g",
  set = "legend.^=snare",
  keys = "right left*2 wait*3",
  always = function() return not player.effects.slow end,
  eventually = function() return monsters()[1].effects.slow ~= nil end,
}

test {
  name = "a fountain heals once",
  game = "delve",
  map = "Ω@e",
  set = {"race.player.damage=20", "race.player.attack=30"},
  keys = "right left",
  finally = function() return said("burns you") and player.hp == player.max_hp and terrain_at(1, 1) == "basin" end,
}

test {
  name = "a new level asks for a lesson when the fight is over",
  game = "delve",
  map = "@O",
  set = {"race.player.damage=200", "race.player.attack=30"},
  keys = "right a",
  finally = function() return player.traits.level == 2 and player.max_hp == 30 + 4 + 8 end,
}

test {
  name = "looking at a monster tells its trick",
  game = "delve",
  map = "@...q",
  keys = "v tab enter",
  finally = function() return said("Charges along a straight line") and turn == 0 end,
}

test {
  name = "Tab closes in and strikes, and refuses when the player is badly hurt",
  game = "delve",
  map = "@..T",
  set = {"race.troll.damage=4", "race.player.attack=30"},
  keys = "tab*60",
  finally = function() return said("You hit the troll") and said("too badly hurt for Tab") and player.alive end,
}

test {
  name = "death names the killer",
  game = "delve",
  map = "@o",
  set = 'param.kit=["dagger"]',
  finally = function() return game.status == "lost" and said("Killed by an orc") and not said("You drop") end,
}
