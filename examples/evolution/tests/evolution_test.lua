test {
  name = "hunted by sight, the moths grow nearly as dark as the bark",
  map = "evolution",
  turns = 250,
  finally = function() return game.status == "running" and game.mem.shade > 0.75 end,
}

test {
  name = "hunted at random, they stay pale",
  map = "evolution",
  set = {"param.by_sight=false"},
  turns = 250,
  finally = function() return game.status == "running" and game.mem.shade < 0.35 end,
}
