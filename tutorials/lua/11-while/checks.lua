local trial = trials_of("lamb")

trial {
  name = "it walks to the first grass, and stays there", rows = {'#X..""."#', "#.......#"},
  steps = "R R R . .", says = {"Grass in 3", "Grass in 2", "Grass in 1"}, never = "Wall",
}
trial {
  name = "it goes down when a wall comes first", rows = {'#X.#."#', '#.....#'},
  steps = "D", says = {"Wall in 2"}, never = "Grass",
}
trial {
  name = "it tries one row after another", rows = {'#X#."..#', '#......#', '#....".#', '#......#'},
  steps = "D D R", says = {"Wall in 1", "Wall in 6", "Grass in 4"},
}
trial {
  name = "it sees grass a long way off, and none behind it", rows = {'#"X' .. ("."):rep(30) .. '"#'},
  steps = "R", says = {"Grass in 31"},
}
