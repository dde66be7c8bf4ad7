test {
  name = "the scout wins about half of its games",
  map = "barrow",
  set = {"race.player.ai=scout"},
  seeds = 60,
  turns = 1000,
  at_least = 0.25,
  at_most = 0.75,
  finally = function()
    return game.status == "won"
  end,
}
