local function final_size()
  return #monsters("recovered") / #monsters()
end

test {
  name = "well mixed, and with an R0 of 2, about 80% catch it",
  map = "sir",
  seeds = 10,
  turns = 1000,
  at_least = 0.9,
  finally = function() return game.status == "stopped" and math.abs(final_size() - 0.8) < 0.05 end,
}

test {
  name = "with an R0 below 1 it dies out",
  map = "sir",
  set = {"param.r0=0.7"},
  seeds = 3,
  turns = 1000,
  finally = function() return game.status == "stopped" and final_size() < 0.1 end,
}
