-- Keeps the fight between a troll and two wolves even.

test {
  name = "a troll is an even match for two wolves",
  duel = "troll vs 2 wolf",
  seeds = 100,
  turns = 200,
  -- Add at_least and at_most here, each with a comma after it.
  finally = function()
    return true -- Ask instead whether the troll has won.
  end,
}
