test {
  name = "with a trail the colony gathers over 120 crumbs in 300 turns",
  map = "ants",
  seeds = 3,
  turns = 300,
  finally = function() return game.mem.gathered > 120 end,
}

test {
  name = "without one it gathers under 60",
  map = "ants",
  set = {"param.scent=0"},
  seeds = 3,
  turns = 300,
  finally = function() return game.mem.gathered > 0 and game.mem.gathered < 60 end,
}
