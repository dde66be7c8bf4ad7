-- These test the game's rules.

test {
  name = "the last carrot wins the game",
  map = "@CC",
  game = "den",
  keys = "right right",
  finally = function() return game.status == "won" and game.score == 2 end,
}
