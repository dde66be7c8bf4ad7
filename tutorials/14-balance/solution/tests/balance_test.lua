-- Keeps the fight between a troll and two wolves even.

test {
  name = "a troll is an even match for two wolves",
  duel = "troll vs 2 wolf",
  seeds = 100,
  turns = 200,
  at_least = 0.35,
  at_most = 0.65,
  finally = function()
    return #monsters("wolf") == 0
  end,
}
