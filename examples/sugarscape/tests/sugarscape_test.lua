test {
  name = "where sugar is scarce, those who burn the most starve",
  map = "sugarscape",
  seeds = 2,
  turns = 50,
  finally = function() return #monsters() > 100 and game.mem.metabolism < 2 end,
}

test {
  name = "in a land of plenty the mean metabolism stays near 2.5",
  map = "sugarscape",
  set = {"param.plain=4"},
  seeds = 2,
  turns = 50,
  finally = function() return math.abs(game.mem.metabolism - 2.5) < 0.2 end,
}
