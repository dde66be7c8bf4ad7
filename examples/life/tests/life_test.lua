test {
  name = "the R-pentomino has 116 cells at generation 1103",
  map = "life",
  turns = 1103,
  finally = function() return layer_sum("alive") == 116 end,
}

test {
  name = "a glider goes round the torus, and stays whole",
  map = "soup",
  set = {"param.pattern=.O./..O/OOO"},
  turns = 200,
  always = function() return layer_sum("alive") == 5 end,
}
