test {
  name = "a wish for 30% alike ends in about 75%",
  map = "schelling",
  seeds = 3,
  finally = function() return game.status == "stopped" and math.abs(game.mem.alike - 0.75) < 0.04 end,
}

test {
  name = "with no wish the town stays mixed",
  map = "schelling",
  set = {"param.wish=0"},
  finally = function() return turn == 1 and math.abs(game.mem.alike - 0.5) < 0.03 end,
}
