local function has_crossed()
  return game.status == "stopped" and game.mem.crossed == 1
end

test {
  name = "at a density of 0.593 about half of the fires cross",
  map = "fire",
  set = {"param.density=0.593", "width=30", "height=30"},
  seeds = 100,
  turns = 1000,
  at_least = 0.38,
  at_most = 0.62,
  finally = has_crossed,
}

test {
  name = "at 0.54 hardly any does",
  map = "fire",
  set = {"param.density=0.54"},
  seeds = 10,
  turns = 1000,
  at_least = 0.9,
  finally = function() return game.status == "stopped" and not has_crossed() end,
}

test {
  name = "at 0.65 nearly all do",
  map = "fire",
  set = {"param.density=0.65"},
  seeds = 4,
  turns = 1000,
  finally = has_crossed,
}
