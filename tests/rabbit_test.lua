test {
  name = "goes to an adjacent carrot and eats it, though the player is there",
  game = "rogue", seeds = 20, turns = 2,
  map = [[
    @R.
    ..C
  ]],
  expect = [[
    @..
    ..R
  ]],
  finally = function() return #items() == 0 and said("rabbit eats carrot") and player.hp == 20 end,
}

test {
  name = "else it attacks an adjacent player",
  map = ".@R.", game = "rogue", seeds = 20, turns = 12, expect = ".@R.",
  finally = function() return said("rabbit hits player for 2 damage") end,
}

test {
  name = "else it moves at random, and leaves cake alone",
  map = ".cR...", game = "rogue", seeds = 20, turns = 200,
  always = function() return #items() == 1 end,
  eventually = {function() return monster_at(1, 1) end, function() return monster_at(6, 1) end},
}

test {
  name = "a player who stays in the warren's pantry is safe",
  map = "warren", seeds = 3, turns = 500,
  always = function() return player.hp == player.max_hp and game.status == "running" end,
}

test {
  name = "on the player's team it attacks the player's foes, and never the player",
  map = "#@R&#", game = "rogue", set = {"race.rabbit.team=player", "race.monster.hp=99"}, seeds = 5, turns = 20,
  always = function() return not said("rabbit hits player") and not said("rabbit misses player") end,
  eventually = function() return said("rabbit hits monster") end,
}
